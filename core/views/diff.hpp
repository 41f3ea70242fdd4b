#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "views/alignment.hpp"

namespace tw {

enum class Change : std::uint8_t { same, changed, added, removed };

constexpr auto namesOf(Change) { return std::to_array<std::string_view>({"same", "changed", "added", "removed"}); }

struct DiffColumn {
  std::string name;
  ColumnType type = ColumnType::number;
  Change change = Change::same;
  std::size_t changedCells = 0;
  std::optional<std::string> oldName = std::nullopt;
  std::optional<ColumnType> oldType = std::nullopt;
  Match match = {};

  void fields(Archive& archive);
};

/// Two tables of one file, laid over each other. Its rows and columns are those of either.
class Diff {
 public:
  Diff(Table before, Table after);

  const Table& before() const { return before_; }
  const Table& after() const { return after_; }
  const std::vector<DiffColumn>& columns() const { return columns_; }

  std::size_t rowCount() const { return rows_.empty() ? after_.rowCount() : rows_.size(); }
  Match row(Row row) const { return rows_.empty() ? Match{row, row} : rows_[row]; }

  /// Whether the row was added or removed, or has a changed cell.
  bool touches(Row row) const { return !this->row(row).kept() || (!edited_.empty() && edited_[row] != 0); }

  /// A cell for each row: the later one, or the earlier one of what was removed. `name` may be the old or the new.
  Column latestCells(std::string_view name) const;

 private:
  /// The rows that both tables have: their places here and in each. It is empty where both have the same rows.
  struct KeptRows {
    std::vector<Row> places;
    Rows before;
    Rows after;
  };

  KeptRows keptRows() const;
  DiffColumn compare(Match match, const KeptRows& kept);
  std::size_t markEdits(const Column& old, const Column& now, const KeptRows& kept);

  Table before_;
  Table after_;
  std::vector<Match> rows_;  ///< Empty where both tables have the same rows.
  std::vector<DiffColumn> columns_;
  std::vector<std::uint8_t> edited_;
};

}  // namespace tw
