#pragma once

#include "models/matrix.hpp"
#include "table/groups.hpp"

namespace tw {

/// The groups of equal rows, in the order first seen. Missing equals missing.
Groups equalPoints(const Matrix& points);

/// The first row of each group.
std::vector<Row> leadersOf(const Groups& groups);

}  // namespace tw
