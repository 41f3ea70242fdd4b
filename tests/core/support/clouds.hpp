// Made-up points, for the tests of models.
#pragma once

#include <cstdint>

#include "models/matrix.hpp"
#include "table/table.hpp"

namespace tw::test {

/// Correlated numbers in a few clusters.
Matrix cloud(std::size_t rows, std::size_t columns, std::uint64_t seed = 1);

/// Whole numbers below `values`, so that many points are equal and many distances tie.
Matrix lattice(std::size_t rows, std::size_t columns, std::size_t values, std::uint64_t seed = 1);

/// With about `share` of the cells missing.
Matrix withGaps(Matrix cells, double share, std::uint64_t seed = 2);

/// The columns are x0, x1...
Table tableOf(const Matrix& cells);

}  // namespace tw::test
