// Which columns make a point strange, for any detector.
#pragma once

#include <span>
#include <vector>

#include "models/detectors/scorer.hpp"

namespace tw {

/// What each source adds to the score of `point`, beyond that of the nearest `ordinary` points: its Shapley value,
/// estimated by turning those points into this one a source at a time. A pair of values that are only strange together
/// share the blame. `sources` gives, for each column, the source that it belongs to, ascending from 0.
std::vector<double> contributions(const Scorer& scorer, std::span<const double> point, const Matrix& ordinary,
                                  std::span<const std::size_t> sources);

}  // namespace tw
