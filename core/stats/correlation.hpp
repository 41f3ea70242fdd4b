#pragma once

#include <span>
#include <vector>

#include "table/column.hpp"

namespace tw {

/// Pearson's correlation of each pair of columns of numbers, booleans or dates, over the rows that have both.
/// NaN where those are fewer than `leastRows`, or one of the two does not vary in them.
std::vector<std::vector<double>> correlationsOf(std::span<const Column> columns, std::size_t leastRows = 2);

}  // namespace tw
