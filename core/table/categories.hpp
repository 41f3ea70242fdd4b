// The different values of a column of any type.
#pragma once

#include <cstdint>
#include <vector>

#include "table/column.hpp"

namespace tw {

struct Categories {
  std::vector<std::int32_t> codes;  ///< For each row, its index in `values`; -1 where missing.
  Column values;                    ///< The first cell of each category.
  std::vector<std::size_t> counts;
};

enum class CategoryOrder : std::uint8_t { sorted, firstSeen };

/// Numbers and dates sort by value, and text by code point. Leaving many labels unsorted is much quicker.
Categories categorize(const Column& column, CategoryOrder order = CategoryOrder::sorted);

/// For each of `cells`, the index of the first equal cell in `values`, which is of the same type.
/// -1 where it is missing or there is none.
std::vector<std::int32_t> lookUp(const Column& cells, const Column& values);

/// Whether the cell at `a` sorts before that at `b`. Neither is missing.
bool sortsBefore(const Column& column, Row a, Row b);

}  // namespace tw
