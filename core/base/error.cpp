#include "base/error.hpp"

#include <array>

namespace tw {

std::string_view codeOf(Fault fault) {
  static constexpr std::array codes{"bad_input",      "bad_encoding",  "unknown_step", "unknown_option", "bad_option",
                                    "unknown_column", "wrong_type",    "bad_data",     "bad_formula",    "bad_recipe",
                                    "too_large",      "out_of_memory", "cancelled"};
  static_assert(codes.size() == static_cast<std::size_t>(Fault::cancelled) + 1);
  return codes[static_cast<std::size_t>(fault)];
}

void failPacked(Fault fault, fmt::string_view pattern, fmt::format_args values) {
  throw Error(fault, sayPacked(pattern, values));
}

}  // namespace tw
