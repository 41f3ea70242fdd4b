#pragma once

#include <span>
#include <vector>

#include "table/lineage.hpp"

namespace tw {

/// The rows that sampling made of other rows: their copies, and their blends.
class Repeats {
 public:
  explicit Repeats(Lineage lineage);

  /// Ascending. Of the copies of a row, the first is the row itself.
  const std::vector<Row>& rows() const { return rows_; }

  /// The row from which `row` has its entry in `categories`, traced back as far as the table still has its parents.
  Row originOf(Row row, std::span<const Row> categories) const;

 private:
  static constexpr Row gone = -1;

  Lineage lineage_;
  std::vector<Row> rowOfId_;
  std::vector<Row> rows_;
};

}  // namespace tw
