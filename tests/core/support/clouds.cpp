#include "support/clouds.hpp"

#include "base/random.hpp"

namespace tw::test {

Matrix cloud(std::size_t rows, std::size_t columns, std::uint64_t seed) {
  Random random(seed);
  Matrix cells(rows, columns);
  for (std::size_t row = 0; row < rows; ++row) {
    const std::uint32_t cluster = random.below(3);
    const double shared = random.normal();
    for (std::size_t c = 0; c < columns; ++c) {
      cells(row, c) = 4.0 * static_cast<double>((cluster + c) % 3) + shared + 0.5 * random.normal();
    }
  }
  return cells;
}

Matrix lattice(std::size_t rows, std::size_t columns, std::size_t values, std::uint64_t seed) {
  Random random(seed);
  Matrix cells(rows, columns);
  for (double& cell : std::span(cells.data(), rows * columns)) cell = random.below(values);
  return cells;
}

Matrix withGaps(Matrix cells, double share, std::uint64_t seed) {
  Random random(seed);
  for (double& cell : std::span(cells.data(), cells.cells().size())) cell = random.uniform() < share ? missing : cell;
  return cells;
}

Table tableOf(const Matrix& cells) {
  std::vector<Field> fields;
  fields.reserve(cells.columns());
  for (std::size_t c = 0; c < cells.columns(); ++c) {
    fields.push_back({.name = say("x{}", c), .cells = Column::ofNumbers(cells.column(c))});
  }
  return Table(fields);
}

}  // namespace tw::test
