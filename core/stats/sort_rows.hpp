#pragma once

#include <span>
#include <vector>

#include "table/column.hpp"

namespace tw {

struct SortKey {
  Column cells;
  bool descending = false;
};

/// The rows in the order of the first key, with ties settled by the next. Equal rows keep their order, text sorts by
/// code point, and missing cells come last in either direction.
std::vector<Row> sortRows(std::span<const SortKey> keys, std::size_t rowCount);

}  // namespace tw
