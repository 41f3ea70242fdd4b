#pragma once

#include <span>
#include <vector>

#include "table/column.hpp"

namespace tw {

/// For each row, the first row with the same values in all `columns`. Missing equals missing.
std::vector<Row> firstEqualRows(std::span<const Column> columns, std::size_t rowCount);

}  // namespace tw
