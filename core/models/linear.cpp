#include "models/linear.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "base/parallel.hpp"
#include "models/algebra.hpp"
#include "models/minimise.hpp"
#include "stats/moments.hpp"
#include "stats/products.hpp"

namespace tw {

LinearRegression::LinearRegression(const Matrix& features, std::span<const double> target)
    : mean_(momentsOf(target).mean) {
  if (features.columns() == 0) return;
  Matrix products = gram(features);
  std::vector<double> withTarget(features.columns());
  for (std::size_t row = 0; row < features.rows(); ++row)
    addMultiple(withTarget, features.row(row), target[row] - mean_);
  for (std::size_t c = 0; c < features.columns(); ++c) products(c, c) += 1e-8 * static_cast<double>(features.rows());
  weights_ = Factored(products).solve(withTarget);
}

std::vector<double> LinearRegression::predict(const Matrix& features) const {
  std::vector<double> predicted(features.rows());
  for (std::size_t row = 0; row < features.rows(); ++row) predicted[row] = mean_ + dot(weights_, features.row(row));
  return predicted;
}

LogisticRegression::LogisticRegression(const Matrix& features, std::span<const std::int32_t> classes, std::size_t count)
    : count_(count), weights_((count - firstWeighted()) * (features.columns() + 1)) {
  minimise(weights_, [&](std::span<const double> weights, std::span<double> slope) {
    return loss(features, classes, weights, slope);
  });
}

void LogisticRegression::probabilities(std::span<const double> weights, std::span<const double> row,
                                       std::span<double> out) const {
  out.front() = 0;
  for (std::size_t k = firstWeighted(); k < count_; ++k, weights = weights.subspan(row.size() + 1)) {
    out[k] = dot(row, weights) + weights[row.size()];
  }
  const double highest = std::ranges::max(out);
  for (double& value : out) value = std::exp(value - highest);
  const double total = std::accumulate(out.begin(), out.end(), 0.0);
  for (double& value : out) value /= total;
}

/// The mean of the log loss and the penalty over the rows.
double LogisticRegression::loss(const Matrix& features, std::span<const std::int32_t> classes,
                                std::span<const double> weights, std::span<double> slope) const {
  const std::size_t width = features.columns();
  // Each piece gives its slopes, and last its loss.
  const auto pieces =
      parallelPieces(features.rows(), features.rows() / 16 + 512, [&](std::size_t begin, std::size_t end) {
        std::vector<double> sums(weights.size() + 1);
        std::vector<double> errors(count_);
        for (std::size_t row = begin; row < end; ++row) {
          probabilities(weights, features.row(row), errors);
          sums.back() -= std::log(errors[classes[row]]);
          errors[classes[row]] -= 1;
          for (std::size_t k = firstWeighted(), at = 0; k < count_; ++k, at += width + 1) {
            addMultiple(std::span(sums).subspan(at), features.row(row), errors[k]);
            sums[at + width] += errors[k];
          }
        }
        return sums;
      });
  const double perRow = 1 / static_cast<double>(features.rows());
  for (std::size_t i = 0; i < weights.size(); ++i) slope[i] = i % (width + 1) < width ? weights[i] * perRow : 0;
  double total = dot(slope, weights) / 2;
  for (const std::vector<double>& sums : pieces) {
    addMultiple(slope, std::span(sums).first(weights.size()), perRow);
    total += sums.back() * perRow;
  }
  return total;
}

Matrix LogisticRegression::predict(const Matrix& features) const {
  Matrix predicted(features.rows(), count_);
  for (std::size_t row = 0; row < features.rows(); ++row)
    probabilities(weights_, features.row(row), predicted.row(row));
  return predicted;
}

}  // namespace tw
