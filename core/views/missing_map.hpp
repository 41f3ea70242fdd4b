#pragma once

#include <span>
#include <vector>

#include "table/column.hpp"

namespace tw {

/// Where the missing cells are, with the rows cut into bands of nearly equal size.
struct MissingMap {
  std::vector<std::size_t> starts;               ///< The first row of each band, and then the number of rows.
  std::vector<std::vector<std::size_t>> counts;  ///< For each column, in each band.

  void fields(Archive& archive);
};

/// With fewer rows than `bands`, each row is a band.
MissingMap missingMapOf(std::span<const Column> columns, std::size_t rowCount, std::size_t bands);

}  // namespace tw
