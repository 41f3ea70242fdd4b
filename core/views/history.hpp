#pragma once

#include <span>

#include "views/view.hpp"

namespace tw {

/// The first row with this identity.
std::optional<Row> rowWithId(const Lineage& lineage, RowId id);

struct CellState {
  std::size_t table = 0;  ///< Its index in the list.
  std::string column;
  ColumnType type = ColumnType::number;
  CellText text;

  void fields(Archive& archive);
};

struct CellHistory {
  std::optional<std::size_t> line;
  std::vector<CellState> states;  ///< The first, and each that differs from the one before.

  void fields(Archive& archive);
};

/// Follows a cell back through `tables`, each made from the one before, from the last of them that has it.
CellHistory historyOf(std::span<const Table> tables, RowId id, std::string_view column);

}  // namespace tw
