// Quantiles by linear interpolation, as numpy's. With no values, they are NaN.
#pragma once

#include <span>
#include <vector>

#include "table/column.hpp"

namespace tw {

/// In linear time. `values` are in any order, and NaN among them is passed over.
std::vector<double> quantiles(std::span<const double> values, const std::vector<double>& shares);
std::vector<double> quantiles(const Column& column, const std::vector<double>& shares);

inline double median(std::span<const double> values) { return quantiles(values, {0.5}).front(); }
inline double median(const Column& column) { return quantiles(column, {0.5}).front(); }

/// The quantile of `count` values, of which `atRank(0)` is the smallest.
double quantileByRank(std::size_t count, double share, FunctionRef<double(std::size_t)> atRank);

/// The same for the share `part` of `parts`. Where that falls on a value, no rounding moves it off.
double quantileByParts(std::size_t count, std::size_t part, std::size_t parts, FunctionRef<double(std::size_t)> atRank);

inline double quantileOfSorted(std::span<const double> sorted, double share) {
  return quantileByRank(sorted.size(), share, [&](std::size_t rank) { return sorted[rank]; });
}

}  // namespace tw
