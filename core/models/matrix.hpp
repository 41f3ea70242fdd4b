// What models take and give. Eigen sees one without a copy, as a row-major Map of `data()`.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace tw {

class Archive;

/// Whether no value is missing or infinite.
bool areFinite(std::span<const double> values);

/// Doubles, a row after another. NaN is a missing cell.
class Matrix {
 public:
  Matrix() = default;
  /// Refuses a size past the limit on memory.
  Matrix(std::size_t rows, std::size_t columns, double value = 0);

  std::size_t rows() const { return rows_; }
  std::size_t columns() const { return columns_; }

  double& operator()(std::size_t row, std::size_t column) { return cells_[row * columns_ + column]; }
  double operator()(std::size_t row, std::size_t column) const { return cells_[row * columns_ + column]; }

  std::span<double> row(std::size_t index) { return {data() + index * columns_, columns_}; }
  std::span<const double> row(std::size_t index) const { return {data() + index * columns_, columns_}; }

  double* data() { return cells_.data(); }
  const double* data() const { return cells_.data(); }
  std::span<const double> cells() const { return cells_; }

  /// Copies of one column, and of some rows.
  std::vector<double> column(std::size_t index) const;
  Matrix take(std::span<const std::uint32_t> rows) const;

  bool isFinite() const { return areFinite(cells_); }

  void fields(Archive& archive);

 private:
  std::size_t rows_ = 0;
  std::size_t columns_ = 0;
  std::vector<double> cells_;
};

}  // namespace tw
