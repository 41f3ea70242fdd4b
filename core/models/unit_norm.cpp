#include "models/unit_norm.hpp"

#include <algorithm>
#include <cmath>

#include "base/parallel.hpp"

namespace tw {

std::vector<Column> withUnitNorm(std::span<const Column> columns, Norm norm) {
  constexpr std::size_t blockRows = 512;
  const std::size_t rows = columns.empty() ? 0 : columns.front().size();
  std::vector<std::vector<double>> cells =
      parallelMap(columns.size(), [&](std::size_t c) { return columns[c].numbers(); });
  parallelFor(rows, blockRows * (1 + 64 / (columns.size() + 1)), [&](std::size_t begin, std::size_t end) {
    std::vector<double> sizes(end - begin);
    const auto gather = [&](const auto& combine) {
      std::ranges::fill(sizes, 0);
      for (const std::vector<double>& column : cells) {
        for (std::size_t i = 0; i < sizes.size(); ++i)
          sizes[i] = combine(sizes[i], std::max(0.0, std::abs(column[begin + i])));
      }
    };
    const auto divide = [&] {
      for (double& size : sizes) size = size > 0 ? size : 1;
      for (std::vector<double>& column : cells) {
        for (std::size_t i = 0; i < sizes.size(); ++i) column[begin + i] /= sizes[i];
      }
    };
    // Dividing by the largest first keeps the sums from overflowing or vanishing.
    gather([](double most, double size) { return std::max(most, size); });
    divide();
    if (norm == Norm::max) return;
    if (norm == Norm::l1) {
      gather(std::plus());
    } else {
      gather([](double sum, double size) { return sum + size * size; });
      for (double& size : sizes) size = std::sqrt(size);
    }
    divide();
  });
  return parallelMap(cells.size(), [&](std::size_t c) { return Column::ofNumbers(std::move(cells[c])); });
}

}  // namespace tw
