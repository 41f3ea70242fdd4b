// The plain models that recipes are judged by. Both expect columns with a mean of 0 and a deviation of about 1.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "models/matrix.hpp"

namespace tw {

/// Least squares, with a penalty just large enough to settle columns that repeat each other.
class LinearRegression {
 public:
  LinearRegression(const Matrix& features, std::span<const double> target);

  std::vector<double> predict(const Matrix& features) const;

 private:
  std::vector<double> weights_;
  double mean_ = 0;
};

/// Logistic regression for two or more classes, with the penalty of scikit-learn's C = 1.
class LogisticRegression {
 public:
  /// `classes` are below `count`, which is at least 2.
  LogisticRegression(const Matrix& features, std::span<const std::int32_t> classes, std::size_t count);

  /// For each row, the probability of each class.
  Matrix predict(const Matrix& features) const;

 private:
  /// Of two classes, the first has no weights.
  std::size_t firstWeighted() const { return count_ == 2 ? 1 : 0; }
  void probabilities(std::span<const double> weights, std::span<const double> row, std::span<double> out) const;
  double loss(const Matrix& features, std::span<const std::int32_t> classes, std::span<const double> weights,
              std::span<double> slope) const;

  std::size_t count_;
  std::vector<double> weights_;  ///< For each class, one for each column and then the intercept.
};

}  // namespace tw
