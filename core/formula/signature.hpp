// Type checking: which form of a function its arguments fit.
#pragma once

#include <span>
#include <string_view>

#include "formula/functions.hpp"
#include "formula/parser.hpp"

namespace tw {

/// The value of a part of a formula.
struct Operand {
  Column cells;
  bool constant = false;  ///< It has one cell, which stands for all rows.
  bool null = false;      ///< It is the word `null`, which fits any type.
};

/// The function that `call` means, with `operands` brought to the types that it takes. Fails where there is none.
const Function& resolve(std::string_view source, const Term& call, std::span<Operand> operands);

}  // namespace tw
