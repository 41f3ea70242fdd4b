// The linear algebra of the models. It is Eigen's, which only algebra.cpp includes: it is slow to compile, and each
// decomposition adds to the download.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "models/matrix.hpp"

namespace tw {

/// The sum of the products of each pair of columns: XᵀX.
Matrix gram(const Matrix& matrix);

struct Eigensystem {
  std::vector<double> values;  ///< The largest first.
  Matrix vectors;              ///< A row of length 1 for each.
};

Eigensystem symmetricEigen(const Matrix& symmetric);

/// A symmetric matrix with no negative eigenvalue, factored as LDLᵀ.
class Factored {
 public:
  explicit Factored(const Matrix& symmetric);

  std::vector<double> solve(std::span<const double> right) const;
  Matrix inverse() const;
  /// Minus infinity where it is singular.
  double logDeterminant() const;

 private:
  struct Factors;
  std::shared_ptr<const Factors> factors_;
};

}  // namespace tw
