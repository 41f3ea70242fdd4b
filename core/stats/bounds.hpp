// Numbers that lie beyond bounds.
#pragma once

#include <span>
#include <vector>

#include "table/column.hpp"

namespace tw {

/// The rows whose number is below `low` or above `high`, ascending.
std::vector<Row> rowsOutside(const Column& column, double low, double high);

/// Makes each infinity a missing value.
void eraseInfinities(std::span<double> values);

}  // namespace tw
