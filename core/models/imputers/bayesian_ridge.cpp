#include "models/imputers/bayesian_ridge.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

#include "models/algebra.hpp"

namespace tw {
namespace {

constexpr int mostIterations = 300;
constexpr double tolerance = 1e-3;
constexpr double prior = 2e-6;  ///< Twice the shape, and twice the rate, of the gamma priors on both precisions.

struct Solution {
  std::vector<double> weights;
  double squaredLength = 0;
  double residual = 0;  ///< The sum of squared errors.
  double freedom = 0;   ///< The weights that the data determine.
};

/// A regression along the principal axes of its predictors, where any penalty is quick to solve for.
class Ridge {
 public:
  explicit Ridge(const RegressionSums& sums) : sums_(sums), axes_(symmetricEigen(sums.xx)) {
    for (std::size_t axis = 0; axis < axes_.values.size() && axes_.values[axis] > sums.noise; ++axis) {
      pulls_.push_back(std::inner_product(sums.xy.begin(), sums.xy.end(), axes_.vectors.row(axis).begin(), 0.0));
    }
  }

  Solution solve(double penalty) const {
    Solution solution{.weights = std::vector<double>(sums_.xy.size()), .residual = sums_.yy};
    for (std::size_t axis = 0; axis < pulls_.size(); ++axis) {
      const double spread = axes_.values[axis];
      const double weight = pulls_[axis] / (spread + penalty);
      for (std::size_t c = 0; c < solution.weights.size(); ++c) solution.weights[c] += weight * axes_.vectors(axis, c);
      solution.squaredLength += weight * weight;
      solution.residual -= weight * (2 * pulls_[axis] - weight * spread);
      solution.freedom += spread / (spread + penalty);
    }
    solution.residual = std::max(solution.residual, 0.0);
    return solution;
  }

 private:
  const RegressionSums& sums_;
  Eigensystem axes_;
  std::vector<double> pulls_;
};

}  // namespace

std::vector<double> bayesianRidge(const RegressionSums& sums) {
  if (sums.xy.empty()) return {};
  const Ridge ridge(sums);
  double penalty = std::max(sums.yy, 0.0) / sums.count + std::numeric_limits<double>::epsilon();
  std::vector<double> before;
  for (int iteration = 0; iteration < mostIterations; ++iteration) {
    Solution solution = ridge.solve(penalty);
    const double weightPrecision = (solution.freedom + prior) / (solution.squaredLength + prior);
    const double noisePrecision = (sums.count - solution.freedom + prior) / (solution.residual + prior);
    penalty = weightPrecision / noisePrecision;
    double change = 0;
    for (std::size_t c = 0; c < before.size(); ++c) change += std::abs(solution.weights[c] - before[c]);
    if (iteration > 0 && change < tolerance) break;
    before = std::move(solution.weights);
  }
  return ridge.solve(penalty).weights;
}

}  // namespace tw
