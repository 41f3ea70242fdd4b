#include <algorithm>
#include <cmath>

#include "base/progress.hpp"
#include "base/random.hpp"
#include "models/detectors/rbf_kernel.hpp"
#include "models/detectors/scorer.hpp"
#include "models/detectors/smo.hpp"
#include "stats/order.hpp"

namespace tw {
namespace {

/// A handful are usual. The limit only keeps rounding from going on for ever.
constexpr std::size_t mostRounds = 100;

/// Of the time of a fit. The rest is for scoring.
constexpr double searchShare = 0.75;

/// The kernel sum on the boundary: that of the points whose weights are free or, with none, midway between the rest.
double offsetOf(std::span<const double> weights, std::span<const double> gradients) {
  double sum = 0;
  double count = 0;
  for (std::size_t i = 0; i < weights.size(); ++i) {
    if (weights[i] == 0 || weights[i] == 1) continue;
    sum += gradients[i];
    ++count;
  }
  if (count > 0) return sum / count;
  const Violation violation = Violation::of(weights, gradients);
  return std::isinf(violation.low) ? violation.high : (violation.low + violation.high) / 2;
}

class OneClassSvm final : public Scorer {
 public:
  OneClassSvm(double nu, double gamma) : nu_(nu), gamma_(gamma) {}

  Scores fit(const Matrix& points, std::uint64_t seed) override {
    std::vector<double> weights = firstWeights(points, seed);
    std::vector<double> changes = weights;
    std::vector<double> gradients(points.rows());
    for (std::size_t round = 0; round < mostRounds; ++round) {
      const double left = std::exp2(-static_cast<double>(round)) * searchShare;
      const Phase phase(searchShare - left, searchShare - left / 2);
      // Later rounds move few weights, and only those cost a kernel with every point.
      keepSupport(points, changes);
      std::ranges::transform(gradients, kernel_.sums(points, weights_), gradients.begin(), std::plus());
      if (Violation::of(weights, gradients).isSolved()) break;
      changes = weights;
      optimiseWeights(points, gamma_, weights, gradients);
      std::ranges::transform(weights, changes, changes.begin(), std::minus());
    }
    const Phase scoring(searchShare, 1);
    keepSupport(points, weights);
    gradients = kernel_.sums(points, weights_);
    offset_ = offsetOf(weights, gradients);
    return scoresFrom(std::move(gradients));
  }

  Scores score(const Matrix& points) const override { return scoresFrom(kernel_.sums(points, weights_)); }

  void state(Archive& archive, std::size_t width) override {
    archive("support", support_);
    archive("weights", weights_);
    archive("offset", offset_);
    archive.require(support_.columns() == width && support_.rows() == weights_.size(),
                    "a weight for each support vector");
    archive.require(!weights_.empty() && support_.isFinite() && areFinite(weights_) && std::isfinite(offset_),
                    "support vectors, weights and an offset that are numbers");
    if (archive.loads()) kernel_ = RbfKernel(support_, gamma_);
  }

 private:
  /// The weight starts on the points that a small sample finds loneliest. Most others can then be shrunk away at once.
  std::vector<double> firstWeights(const Matrix& points, std::uint64_t seed) const {
    const Phase silent(0, 0);
    const Matrix sample = points.take(Random(seed).choose(256, points.rows()));
    const std::vector<double> crowding = RbfKernel(sample, gamma_).sums(points, std::vector<double>(sample.rows(), 1));
    std::vector<double> weights(points.rows());
    double left = nu_ * static_cast<double>(points.rows());
    for (const Row row : sortedRows(crowding)) {
      weights[row] = std::min(left, 1.0);
      left -= weights[row];
    }
    return weights;
  }

  void keepSupport(const Matrix& points, std::span<const double> weights) {
    std::vector<Row> rows;
    weights_.clear();
    for (Row row = 0; row < weights.size(); ++row) {
      if (weights[row] == 0) continue;
      rows.push_back(row);
      weights_.push_back(weights[row]);
    }
    support_ = points.take(rows);
    kernel_ = RbfKernel(support_, gamma_);
  }

  Scores scoresFrom(std::vector<double> sums) const {
    for (double& sum : sums) sum = offset_ - sum;
    return {std::move(sums)};
  }

  double nu_;
  double gamma_;
  Matrix support_;
  std::vector<double> weights_;
  double offset_ = 0;
  RbfKernel kernel_;
};

}  // namespace

std::unique_ptr<Scorer> oneClassSvm(double nu, double gamma) { return std::make_unique<OneClassSvm>(nu, gamma); }

}  // namespace tw
