#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "table/literal.hpp"

namespace tw {

struct Term {
  enum class Kind : std::uint8_t { value, column, call };

  Kind kind = Kind::value;
  std::string name = {};  ///< Of a column, a function or an operator.
  Literal value = {};
  std::size_t arguments = 0;
  std::size_t at = 0;  ///< Its first byte in the source.
};

/// The terms in postfix order, so that evaluating them needs no recursion: each call follows its arguments.
std::vector<Term> parseFormula(std::string_view source);

}  // namespace tw
