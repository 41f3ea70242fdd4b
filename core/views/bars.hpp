// How often each value stands.
#pragma once

#include <span>
#include <vector>

#include "table/categories.hpp"
#include "table/literal.hpp"

namespace tw {

/// The cells of one or more columns of a type, end to end.
Column concatAll(std::span<const Column> columns);

/// The `most` commonest categories, sorted by value. The rows of the others get the code of a missing cell.
Categories commonestCategories(const Column& column, std::size_t most);

struct BarCounts {
  std::vector<std::size_t> counts;  ///< For each of the values.
  std::size_t others = 0;
  std::size_t missing = 0;

  void fields(Archive& archive);
};

struct Bars {
  std::vector<Literal> values;
  std::vector<BarCounts> series;  ///< For each column.

  void fields(Archive& archive);
};

/// Counts the `most` commonest values of all `columns` together, which are of one type, in each of them.
Bars barsOf(std::span<const Column> columns, std::size_t most);

}  // namespace tw
