#include "models/unit_norm.hpp"

#include <algorithm>
#include <cmath>

#include "base/parallel.hpp"

namespace tw {
namespace {

using Cells = std::span<std::vector<double>>;

/// For each row from `begin` on, folds the sizes of its known cells into `totals`.
template <class Fold>
void foldSizes(Cells cells, std::size_t begin, std::span<double> totals, const Fold& fold) {
  std::ranges::fill(totals, 0);
  for (const std::vector<double>& column : cells) {
    const double* const values = column.data() + begin;
    for (std::size_t i = 0; i < totals.size(); ++i) totals[i] = fold(totals[i], std::max(0.0, std::abs(values[i])));
  }
}

void divideRows(Cells cells, std::size_t begin, std::span<double> divisors) {
  for (double& divisor : divisors) divisor = divisor > 0 ? divisor : 1;
  for (std::vector<double>& column : cells) {
    double* const values = column.data() + begin;
    for (std::size_t i = 0; i < divisors.size(); ++i) values[i] /= divisors[i];
  }
}

/// Whether squares of this size could overflow or vanish.
bool isExtreme(double size) { return size > 1e100 || (size > 0 && size < 1e-100); }

void normaliseRows(Cells cells, std::size_t begin, std::size_t end, Norm norm) {
  std::vector<double> sizes(end - begin);
  foldSizes(cells, begin, sizes, [](double most, double size) { return std::max(most, size); });
  if (norm != Norm::max && std::ranges::any_of(sizes, isExtreme)) {
    for (double& size : sizes) size = isExtreme(size) ? size : 1;
    divideRows(cells, begin, sizes);
  }
  if (norm == Norm::l1) foldSizes(cells, begin, sizes, std::plus());
  if (norm == Norm::l2) {
    foldSizes(cells, begin, sizes, [](double sum, double size) { return sum + size * size; });
    for (double& size : sizes) size = std::sqrt(size);
  }
  divideRows(cells, begin, sizes);
}

}  // namespace

std::vector<Column> withUnitNorm(std::span<const Column> columns, Norm norm) {
  constexpr std::size_t leastRows = 256;
  const std::size_t rows = columns.empty() ? 0 : columns.front().size();
  auto cells = parallelMap(columns.size(), [&](std::size_t) { return std::vector<double>(rows); });
  parallelFor(rows, leastRows + rowsPerPiece / (columns.size() + 1), [&](std::size_t begin, std::size_t end) {
    for (std::size_t c = 0; c < columns.size(); ++c) columns[c].read(begin, {&cells[c][begin], end - begin});
    normaliseRows(cells, begin, end, norm);
  });
  return parallelMap(cells.size(), [&](std::size_t c) { return Column::ofNumbers(std::move(cells[c])); });
}

}  // namespace tw
