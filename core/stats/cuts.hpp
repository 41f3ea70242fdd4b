// Cutting the line of numbers into bins.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "stats/tally.hpp"

namespace tw {

/// For each of `values`, how many of the ascending `cuts` are no greater. It is 0 for NaN.
void countCutsUpTo(std::span<const double> cuts, std::span<const double> values, std::span<std::uint32_t> counts);

/// Puts each cell of `cells` in one of the bins between `edges`, which are ascending and have both ends.
struct BinnedRows {
  BinnedRows(const Column& cells, std::span<const double> edges);

  std::vector<Row> bins;   ///< For each row, counted from 0. A missing cell has the number of bins.
  std::size_t beyond = 0;  ///< The values outside the edges, which joined the outer bins.
};

/// The ascending cuts between `bins` bins of equal width. There are fewer where the ends are too close for so many.
std::vector<double> equalWidthCuts(double low, double high, std::size_t bins);

/// The ascending cuts between about `bins` bins with equally many values. A bin starts at its cut, and none is empty.
/// A value that fills more than a bin gets one of its own, even where that takes more bins than were asked for.
std::vector<double> equalFrequencyCuts(const Tally& tally, std::size_t bins);

}  // namespace tw
