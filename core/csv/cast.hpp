// Changing a column's type where that may lose something.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/archive.hpp"
#include "csv/dates.hpp"
#include "csv/numbers.hpp"
#include "table/table.hpp"

namespace tw {

/// How a column writes its values.
struct Notation {
  DecimalMark decimal = DecimalMark::point;
  std::optional<DateOrder> dateOrder = std::nullopt;
  bool answers = false;  ///< Its cells are yes and no, which as numbers are 1 and 0.

  void fields(Archive& archive);
};

/// From the cells of `table`'s column; where they leave it open, from how the file was read.
Notation notationOf(const Table& table, const std::string& column, ColumnType to);

struct CastRules {
  ColumnType to = ColumnType::number;
  Notation notation = {};
  std::optional<std::string> dateFormat = std::nullopt;
  bool percentAsFraction = true;
};

struct Cast {
  Column cells;
  std::vector<Row> failed;  ///< They are missing in `cells`. A marker such as "N/A" is missing without failing.
};

Cast cast(const Column& column, const CastRules& rules);

}  // namespace tw
