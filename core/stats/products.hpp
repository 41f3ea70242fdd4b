// Sums of products of many series at once: the work behind correlations, principal axes and regressions.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "base/function_ref.hpp"

namespace tw {

/// The sum of the products of `a` and of as many values of `b`.
double dot(std::span<const double> a, std::span<const double> b);

/// Adds `factor` times each of `values` to as many of `sums`.
void addMultiple(std::span<double> sums, std::span<const double> values, double factor);

/// Fills `out` with the values of one series from `begin` on. It is called from several threads.
using ReadSeries = FunctionRef<void(std::size_t series, std::size_t begin, std::span<double> out)>;

/// For `count` series of `length` values, the sum of the products of each pair, as a square with a row for each.
std::vector<double> crossProducts(std::size_t count, std::size_t length, ReadSeries read);

/// Only the first `rows` rows of that square.
std::vector<double> crossProducts(std::size_t rows, std::size_t count, std::size_t length, ReadSeries read);

}  // namespace tw
