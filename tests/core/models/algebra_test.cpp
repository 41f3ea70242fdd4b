#include "models/algebra.hpp"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <cmath>

#include "support/tables.hpp"

using namespace tw;
using namespace tw::test;

namespace {

Matrix matrixOf(std::size_t rows, const std::vector<double>& cells) {
  Matrix matrix(rows, cells.size() / rows);
  std::ranges::copy(cells, matrix.data());
  return matrix;
}

std::vector<double> cellsOf(const Matrix& matrix) { return {matrix.cells().begin(), matrix.cells().end()}; }

}  // namespace

TEST_CASE("a Gram matrix sums the products of columns") {
  CHECK(cellsOf(gram(matrixOf(3, {1, 2, 3, 4, 5, 6}))) == std::vector<double>{35, 44, 44, 56});
}

TEST_CASE("eigenvectors are rows, that of the largest value first") {
  const Eigensystem system = symmetricEigen(matrixOf(2, {5, 2, 2, 2}));
  CHECK(near(system.values, {6, 1}));
  CHECK(near({system.vectors(0, 0) / system.vectors(0, 1), std::abs(system.vectors(0, 1))}, {2, 1 / std::sqrt(5)}));
}

TEST_CASE("a factored matrix solves, inverts and gives its determinant") {
  const Factored factored(matrixOf(2, {2, 2, 2, 5}));
  CHECK(near(factored.solve(std::vector<double>{6, 12}), {1, 2}));
  CHECK(near(cellsOf(factored.inverse()), {5.0 / 6, -2.0 / 6, -2.0 / 6, 2.0 / 6}));
  CHECK(near({factored.logDeterminant()}, {std::log(6)}));
}
