#include "models/matrix.hpp"

#include <algorithm>
#include <cmath>

#include "base/archive.hpp"
#include "base/limits.hpp"

namespace tw {

bool areFinite(std::span<const double> values) {
  return std::ranges::all_of(values, [](double value) { return std::isfinite(value); });
}

Matrix::Matrix(std::size_t rows, std::size_t columns, double value) : rows_(rows), columns_(columns) {
  const double bytes = static_cast<double>(rows) * static_cast<double>(columns) * sizeof(double);
  if (bytes > limits::workingBytes) {
    limits::requireMemory(bytes, say("a model of {} and {}", counted(rows, "row"), counted(columns, "feature")),
                          "Name fewer columns, or add sample.random before it.");
  }
  cells_.assign(rows * columns, value);
}

std::vector<double> Matrix::column(std::size_t index) const {
  std::vector<double> values(rows_);
  for (std::size_t at = 0; at < rows_; ++at) values[at] = (*this)(at, index);
  return values;
}

Matrix Matrix::take(std::span<const std::uint32_t> rows) const {
  Matrix taken(rows.size(), columns_);
  for (std::size_t i = 0; i < rows.size(); ++i) std::ranges::copy(row(rows[i]), taken.row(i).begin());
  return taken;
}

void Matrix::fields(Archive& archive) {
  archive("rows", rows_);
  archive("columns", columns_);
  archive("cells", cells_);
  archive.require(rows_ <= limits::rows &&
                      static_cast<double>(rows_) * static_cast<double>(columns_) == static_cast<double>(cells_.size()),
                  "a cell for each row and column");
}

}  // namespace tw
