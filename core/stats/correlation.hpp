#pragma once

#include <span>
#include <vector>

#include "table/column.hpp"

namespace tw {

/// Pearson's correlation of each pair of columns of numbers, booleans or dates, over the rows that have both.
/// NaN where those are fewer than `leastRows`, or one of the two does not vary in them.
std::vector<std::vector<double>> correlationsOf(std::span<const Column> columns, std::size_t leastRows = 2);

/// The indices, ascending, of the columns that may have a correlation larger in size than `threshold` with another.
/// The others are sure not to. On a wide table and for a high threshold, it is much quicker than all correlations.
std::vector<std::size_t> correlationCandidates(std::span<const Column> columns, double threshold);

/// Removes the places where either is missing.
void keepKnownPairs(std::vector<double>& x, std::vector<double>& y);

}  // namespace tw
