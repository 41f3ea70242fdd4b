#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>

#include "base/words.hpp"

namespace tw {

/// The kinds of failure. Their names are the stable `code` of a TablewashError.
enum class Fault : std::uint8_t {
  badInput,       ///< The file or the values cannot be read as a table.
  badEncoding,    ///< The bytes are not text in the given encoding.
  unknownStep,    ///< No step has this name.
  unknownOption,  ///< No option has this name.
  badOption,      ///< An option is absent, of the wrong kind or out of range.
  unknownColumn,  ///< The table has no such column.
  wrongType,      ///< A column is not of a type that the work takes.
  badData,        ///< The cells do not allow the work: no rows, one class, a value outside the domain.
  badFormula,     ///< A formula does not parse or does not fit its columns.
  badRecipe,      ///< A saved recipe is damaged or of a newer format.
  tooLarge,       ///< A stated limit would be passed.
  outOfMemory,    ///< An allocation failed.
  cancelled,      ///< The caller asked to stop.
};

/// "bad_input", "unknown_column"...
std::string_view codeOf(Fault fault);

class Error : public std::runtime_error {
 public:
  Error(Fault fault, const std::string& message) : std::runtime_error(message), fault_(fault) {}
  Fault fault() const { return fault_; }

 private:
  Fault fault_;
};

[[noreturn]] void failPacked(Fault fault, fmt::string_view pattern, fmt::format_args values);

/// Throws an Error. The message says what happened, where, and what to do. Inside a step it starts in lower case,
/// since the recipe puts "Step 3 (scale.standard): " before it.
template <class... Values>
[[noreturn]] void fail(Fault fault, fmt::format_string<Values...> pattern, Values&&... values) {
  failPacked(fault, pattern.str, fmt::make_format_args(values...));
}

}  // namespace tw
