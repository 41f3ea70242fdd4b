// Features as bytes, which trees cut far faster than numbers.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "models/matrix.hpp"

namespace tw {

/// The first columns of a matrix, each in up to 256 bins of about equal frequency.
class FeatureBins {
 public:
  FeatureBins() = default;

  /// Learns from the cells that are not missing.
  FeatureBins(const Matrix& cells, std::size_t columns);

  std::size_t columns() const { return edges_.size(); }
  std::uint8_t of(std::size_t column, double value) const;

  void fields(Archive& archive);

 private:
  std::vector<std::vector<double>> edges_;
};

/// Binned cells, a column after another.
class BinnedRows {
 public:
  BinnedRows(const FeatureBins& bins, const Matrix& cells);

  const std::uint8_t* column(std::size_t index) const { return cells_.data() + index * rows_; }
  void set(std::size_t row, std::size_t column, std::uint8_t bin) { cells_[column * rows_ + row] = bin; }

 private:
  std::size_t rows_;
  std::vector<std::uint8_t> cells_;
};

}  // namespace tw
