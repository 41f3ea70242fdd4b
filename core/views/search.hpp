#pragma once

#include <string>
#include <vector>

#include "table/table.hpp"

namespace tw {

/// The rows, ascending, with a cell that holds `text` as it would be written, in any letter case.
std::vector<Row> searchRows(const Table& table, std::string text);

}  // namespace tw
