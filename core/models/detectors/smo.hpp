// Sequential minimal optimisation for the one-class SVM, with second-order working sets, a kernel cache and
// shrinking (Fan, Chen and Lin 2005). It minimises αᵀKα / 2, where each weight α lies in [0, 1] and their sum is fixed.
#pragma once

#include <span>
#include <vector>

#include "models/matrix.hpp"

namespace tw {

/// The gradients between which weight could still move to advantage. At the optimum, `high` is not above `low`.
struct Violation {
  /// LIBSVM's, and so scikit-learn's.
  static constexpr double tolerance = 1e-3;

  double low;   ///< The least gradient of a point whose weight can rise.
  double high;  ///< The greatest gradient of a point whose weight can fall.
  std::size_t lowest;

  static Violation of(std::span<const double> weights, std::span<const double> gradients);

  bool isSolved() const { return !(high - low >= tolerance); }
};

/// Improves `weights`, whose `gradients` are Kα, until they are optimal among the points that shrinking has left.
/// The caller checks the others against fresh gradients, and calls again if need be.
void optimiseWeights(const Matrix& points, double gamma, std::span<double> weights, std::vector<double> gradients);

}  // namespace tw
