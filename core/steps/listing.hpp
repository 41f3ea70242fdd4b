// Cells, as a message shows them.
#pragma once

#include <span>
#include <string>

#include "table/table.hpp"

namespace tw {

/// The different values at `rows`, each with its first place: `"Smith" on line 19 and "n/k" on line 30 (4 times)`.
std::string listedCells(const Table& table, const Column& column, std::span<const Row> rows, std::size_t most = 3);

/// "Age and Fare", or "no columns".
inline std::string listedColumns(std::span<const std::string> names) {
  return names.empty() ? "no columns" : listed(names);
}

}  // namespace tw
