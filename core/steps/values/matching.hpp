// Finding the values that a step's options name, in a column of any type.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "table/literal.hpp"

namespace tw {

struct Matches {
  std::vector<Row> rows;
  std::vector<Row> values;  ///< For each of `rows`, the index of the first value that it equals.
};

/// The text "-200" equals the number -200, and null equals a missing cell; but 0 is not false.
Matches matchesOf(const Column& column, std::span<const Literal> values);

}  // namespace tw
