// The words of a formula.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.hpp"
#include "table/literal.hpp"

namespace tw {

struct Token {
  enum class Kind : std::uint8_t { value, name, symbol, end };

  Kind kind = Kind::end;
  std::string text = {};  ///< A name without its quotes, or a symbol in its main spelling: "and" for "&&".
  Literal value = {};
  std::size_t at = 0;  ///< Its first byte in the source.
};

/// The last is the end.
std::vector<Token> tokensOf(std::string_view source);

/// Whether a name may stand without backticks.
bool isBareName(std::string_view name);

/// Fails with `problem`, its place in the formula and a sentence that says what to do.
[[noreturn]] void failInFormula(std::string_view source, std::size_t at, std::string_view problem,
                                std::string_view remedy);

}  // namespace tw
