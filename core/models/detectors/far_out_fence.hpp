// The default cut. Detectors' scores have tails of very different weight, which change with the rows, the columns and
// their correlations, so no fixed fence suits them all. It is set by running the same detector on normal samples.
#pragma once

#include "base/function_ref.hpp"
#include "models/detectors/scorer.hpp"

namespace tw {

/// Enough points to show the shape of a table.
inline constexpr std::size_t shapeRows = 200;

/// Tukey's far-out fence on `scores`, moved out until about 0.1% of a normal sample would pass it. The samples are
/// like `shape`, and have about the `rows` that the detector learned from. `make` gives a new detector.
double farOutFence(std::span<const double> scores, const Matrix& shape, std::size_t rows,
                   FunctionRef<std::unique_ptr<Scorer>()> make);

}  // namespace tw
