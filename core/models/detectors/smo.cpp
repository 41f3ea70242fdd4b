#include "models/detectors/smo.hpp"

#include <algorithm>
#include <deque>
#include <limits>

#include "base/progress.hpp"
#include "models/detectors/rbf_kernel.hpp"
#include "table/row.hpp"

namespace tw {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();
constexpr std::size_t cacheBytes = 64 << 20;
constexpr std::size_t stepsBetweenShrinking = 40;

/// Rows of the kernel matrix. When it is full, the oldest goes.
class KernelCache {
 public:
  KernelCache(Matrix points, double gamma)
      : points_(std::move(points)), kernel_(points_, gamma), rows_(points_.rows()) {}

  /// Good until the next call.
  std::span<const float> row(std::size_t index) {
    if (rows_[index].empty()) {
      if (held_.size() > 1 && held_.size() * rows_.size() * sizeof(float) > cacheBytes) {
        rows_[held_.front()] = std::vector<float>();
        held_.pop_front();
      }
      rows_[index] = kernel_.row(points_.row(index));
      held_.push_back(index);
    }
    return rows_[index];
  }

 private:
  Matrix points_;
  RbfKernel kernel_;
  std::vector<std::vector<float>> rows_;
  std::deque<std::size_t> held_;
};

/// The points that are still in play.
struct ActiveSet {
  std::vector<Row> rows;
  std::vector<double> weights;
  std::vector<double> gradients;

  /// Without the points that rest at a bound, and that no pair could now move off it.
  ActiveSet shrunk() const {
    const Violation violation = Violation::of(weights, gradients);
    ActiveSet left;
    for (std::size_t i = 0; i < rows.size(); ++i) {
      if ((weights[i] == 0 && gradients[i] > violation.high) || (weights[i] == 1 && gradients[i] < violation.low))
        continue;
      left.rows.push_back(rows[i]);
      left.weights.push_back(weights[i]);
      left.gradients.push_back(gradients[i]);
    }
    return left;
  }

  /// Moves weight between the best pair. False where there is none.
  bool step(KernelCache& cache) {
    const Violation violation = Violation::of(weights, gradients);
    if (violation.isSolved()) return false;
    const std::size_t rising = violation.lowest;
    const std::span<const float> kernels = cache.row(rising);
    const auto curvature = [&](std::size_t i) { return std::max(2 - 2.0 * kernels[i], 1e-12); };
    std::size_t falling = rising;
    double bestGain = 0;
    for (std::size_t i = 0; i < rows.size(); ++i) {
      const double slope = gradients[i] - violation.low;
      if (weights[i] == 0 || slope <= 0 || slope * slope <= bestGain * curvature(i)) continue;
      bestGain = slope * slope / curvature(i);
      falling = i;
    }
    const double room = 1 - weights[rising];
    const double move = std::min({(gradients[falling] - violation.low) / curvature(falling), room, weights[falling]});
    weights[rising] = move == room ? 1 : weights[rising] + move;
    weights[falling] -= move;
    addToGradients(kernels, move);
    addToGradients(cache.row(falling), -move);
    return true;
  }

  void addToGradients(std::span<const float> kernels, double weight) {
    for (std::size_t i = 0; i < gradients.size(); ++i) gradients[i] += weight * kernels[i];
  }
};

}  // namespace

Violation Violation::of(std::span<const double> weights, std::span<const double> gradients) {
  Violation found{.low = infinity, .high = -infinity, .lowest = 0};
  for (std::size_t i = 0; i < weights.size(); ++i) {
    if (gradients[i] < found.low && weights[i] < 1) {
      found.low = gradients[i];
      found.lowest = i;
    }
    if (weights[i] > 0 && gradients[i] > found.high) found.high = gradients[i];
  }
  return found;
}

void optimiseWeights(const Matrix& points, double gamma, std::span<double> weights, std::vector<double> gradients) {
  ActiveSet active =
      ActiveSet{rowRange(0, points.rows()), {weights.begin(), weights.end()}, std::move(gradients)}.shrunk();
  KernelCache cache(points.take(active.rows), gamma);
  const auto writeBack = [&] {
    for (std::size_t i = 0; i < active.rows.size(); ++i) weights[active.rows[i]] = active.weights[i];
  };
  for (std::size_t steps = 1; active.step(cache); ++steps) {
    if (steps % stepsBetweenShrinking != 0) continue;
    checkpoint();
    // Shrinking empties the cache, so it waits until it saves a good part of each step.
    ActiveSet left = active.shrunk();
    if (3 * left.rows.size() > 2 * active.rows.size()) continue;
    writeBack();
    active = std::move(left);
    cache = KernelCache(points.take(active.rows), gamma);
  }
  writeBack();
}

}  // namespace tw
