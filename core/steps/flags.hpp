#pragma once

#include "table/column.hpp"

namespace tw {

/// A boolean column of `size` cells that is true at `rows`.
inline Column flagsAt(std::span<const Row> rows, std::size_t size) {
  std::vector<std::int8_t> flags(size);
  for (const Row row : rows) flags[row] = 1;
  return Column::ofBooleans(std::move(flags));
}

}  // namespace tw
