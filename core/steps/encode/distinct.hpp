#pragma once

#include <vector>

#include "table/categories.hpp"

namespace tw {

/// The different cells of a column. An encoder works out its result once for each, and `spread`s it over the rows.
class DistinctCells {
 public:
  DistinctCells(const Column& column, CategoryOrder order);

  /// In the order asked for. A number has lost its spelling, so that 2.50 and 2.5 get the same name and hash.
  const Column& known() const { return known_; }
  /// Those, and then a missing cell if the column has any.
  const Column& cells() const { return cells_; }
  std::size_t size() const { return cells_.size(); }

  /// For each known cell, the rows that have it.
  const std::vector<std::size_t>& counts() const { return counts_; }

  /// For each row, the index of its cell.
  const std::vector<Row>& ofRows() const { return *ofRows_; }

  /// Turns columns with a result for each distinct cell into columns with one for each row.
  std::vector<Column> spread(std::vector<Column> results) const;

 private:
  Column known_;
  Column cells_;
  std::vector<std::size_t> counts_;
  Rows ofRows_;
};

}  // namespace tw
