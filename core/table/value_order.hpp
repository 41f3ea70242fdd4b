#pragma once

#include <vector>

#include "table/column.hpp"

namespace tw {

/// The rows of a column with no gap, in ascending order: numbers and dates by value, and text by code point.
std::vector<Row> orderOfValues(const Column& values);

}  // namespace tw
