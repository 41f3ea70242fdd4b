#include "models/algebra.hpp"

#include <Eigen/Cholesky>
#include <Eigen/Eigenvalues>
#include <algorithm>
#include <cmath>

#include "base/error.hpp"
#include "stats/products.hpp"

namespace tw {
namespace {

Eigen::MatrixXd forEigen(const Matrix& symmetric) {
  const auto size = static_cast<Eigen::Index>(symmetric.rows());
  return Eigen::Map<const Eigen::MatrixXd>(symmetric.data(), size, size);
}

}  // namespace

Matrix gram(const Matrix& matrix) {
  Matrix square(matrix.columns(), matrix.columns());
  const auto read = [&](std::size_t column, std::size_t begin, std::span<double> out) {
    for (std::size_t i = 0; i < out.size(); ++i) out[i] = matrix(begin + i, column);
  };
  std::ranges::copy(crossProducts(matrix.columns(), matrix.rows(), read), square.data());
  return square;
}

Eigensystem symmetricEigen(const Matrix& symmetric) {
  const std::size_t size = symmetric.rows();
  Eigensystem system{.values = std::vector<double>(size), .vectors = Matrix(size, size)};
  if (size == 0) return system;
  const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> solver(forEigen(symmetric));
  if (solver.info() != Eigen::Success)
    fail(Fault::badData, "the values are too extreme for a model. Treat the outliers first.");
  for (std::size_t rank = 0; rank < size; ++rank) {
    const std::size_t ascending = size - 1 - rank;
    system.values[rank] = solver.eigenvalues().data()[ascending];
    std::copy_n(solver.eigenvectors().data() + ascending * size, size, system.vectors.row(rank).begin());
  }
  return system;
}

struct Factored::Factors : Eigen::LDLT<Eigen::MatrixXd> {
  using LDLT::LDLT;
};

Factored::Factored(const Matrix& symmetric) : factors_(std::make_shared<const Factors>(forEigen(symmetric))) {}

std::vector<double> Factored::solve(std::span<const double> right) const {
  const auto size = static_cast<Eigen::Index>(right.size());
  const Eigen::VectorXd solution = factors_->solve(Eigen::Map<const Eigen::VectorXd>(right.data(), size));
  return {solution.data(), solution.data() + size};
}

// A column at a time, since solving for a matrix would bring in Eigen's large blocked kernels.
Matrix Factored::inverse() const {
  const auto size = static_cast<std::size_t>(factors_->rows());
  Matrix inverse(size, size);
  for (std::size_t row = 0; row < size; ++row) {
    inverse(row, row) = 1;
    std::ranges::copy(solve(inverse.row(row)), inverse.row(row).begin());
  }
  return inverse;
}

double Factored::logDeterminant() const {
  double sum = 0;
  for (Eigen::Index i = 0; i < factors_->rows(); ++i) sum += std::log(std::max(0.0, factors_->matrixLDLT()(i, i)));
  return sum;
}

}  // namespace tw
