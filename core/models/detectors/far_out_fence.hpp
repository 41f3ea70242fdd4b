// The default cut. Detectors' scores have tails of very different weight, which change with the numbers of rows and
// columns, so no fixed fence suits them all. The fence is set by running the same detector on normal samples.
#pragma once

#include "base/function_ref.hpp"
#include "models/detectors/scorer.hpp"

namespace tw {

/// Tukey's far-out fence on `scores`, moved out until about 0.2% of a normal sample would pass it. The samples are
/// shaped like the `rows` by `width` points that the detector learned from, and `make` gives a new detector.
double farOutFence(std::span<const double> scores, std::size_t rows, std::size_t width,
                   FunctionRef<std::unique_ptr<Scorer>()> make);

}  // namespace tw
