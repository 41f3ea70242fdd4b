// Rows that agree in several columns.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "table/column.hpp"

namespace tw {

/// Rows, sorted into their groups.
class Groups {
 public:
  /// From each row's group, below `count`. A row of group -1 is in none.
  Groups(std::span<const std::int32_t> groupOfRow, std::size_t count);

  /// The groups of equal rows, in the order first seen. Missing equals missing; with no columns, all rows are one
  /// group.
  static Groups of(std::span<const Column> columns, std::size_t rowCount);

  std::size_t size() const { return starts_.size() - 1; }

  /// The rows of a group, ascending.
  std::span<const Row> operator[](std::size_t group) const {
    return std::span(rows_).subspan(starts_[group], starts_[group + 1] - starts_[group]);
  }

 private:
  std::vector<Row> rows_;
  std::vector<std::size_t> starts_;
};

/// The groups that a step with a `by` option learned, to be found again in other tables.
class GroupKeys {
 public:
  GroupKeys() = default;

  /// Learns the combinations of values in `columns`. As in pandas, a row with a missing key is in no group.
  explicit GroupKeys(std::span<const Column> columns);

  std::size_t size() const { return keys_.empty() ? 0 : keys_.front().size(); }

  /// For each row, its group; -1 where a key is missing or the combination is new.
  std::vector<std::int32_t> match(std::span<const Column> columns, std::size_t rowCount) const;

  /// A column for each key, with a cell for each group.
  const std::vector<Column>& keys() const { return keys_; }

  void fields(Archive& archive);

 private:
  std::vector<Column> keys_;
};

}  // namespace tw
