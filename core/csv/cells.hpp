// From a block's cells to its strips, a column at a time while the text is in the cache.
#pragma once

#include <span>
#include <vector>

#include "csv/scanner.hpp"
#include "csv/strip.hpp"

namespace tw {

struct CellRules {
  bool trim = true;
  bool unescapeFormulas = true;
  bool onlyLabels = false;
};

/// `rules` has an entry for each column.
std::vector<Strip> parseCells(const Grid& grid, char quote, std::span<const CellRules> rules);

}  // namespace tw
