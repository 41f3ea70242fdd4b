#pragma once

#include <vector>

#include "base/archive.hpp"
#include "stats/tally.hpp"

namespace tw {

/// Bin `i` counts from `edges[i]` up to `edges[i + 1]`, and the last bin includes its upper edge.
struct Histogram {
  std::vector<double> edges;
  std::vector<std::size_t> counts;
  std::size_t below = 0;  ///< Values before the first edge.
  std::size_t above = 0;  ///< Values past the last.

  void fields(Archive& archive);
};

/// About `bins` bins with round edges. They span the bulk of the values, so that one wild value does not flatten them.
std::vector<double> roundEdges(const Tally& tally, std::size_t bins);

/// The same for the tally of `column`. Dates get edges on whole days, hours, minutes or seconds, since round
/// milliseconds would give some bins one day more than others.
std::vector<double> roundEdges(const Column& column, const Tally& tally, std::size_t bins);

Histogram histogramOf(const Tally& tally, std::vector<double> edges);

}  // namespace tw
