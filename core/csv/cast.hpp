// Changing a column's type where that may lose something.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/archive.hpp"
#include "csv/amounts.hpp"
#include "csv/options.hpp"
#include "table/table.hpp"

namespace tw {

/// How a column writes its values.
struct Notation {
  DecimalMark decimal = DecimalMark::point;
  std::optional<DateOrder> dateOrder = std::nullopt;
  bool answers = false;  ///< Its cells are yes and no, which as numbers are 1 and 0.

  void fields(Archive& archive);
};

/// How the table's file was read. Nothing is set where there was none.
ReadOptions readingOf(const Table& table);

/// From the column's cells; where they leave it open, from how its file was read.
Notation notationOf(const Field& field, ColumnType to, const ReadOptions& file);

struct CastRules {
  ColumnType to = ColumnType::number;
  Notation notation = {};
  std::optional<std::string> dateFormat = std::nullopt;
  bool percentAsFraction = true;
  bool mixedMarks = false;  ///< Both 1.5 and 1,5 are numbers, and so 1,250 is none.
};

/// The amount that a cell spells under these rules.
std::optional<Amount> amountIn(std::string_view text, const CastRules& rules);

/// Whether it is a date with the day first, or one with the month first.
bool isDateInSomeOrder(std::string_view text);

/// A column whose texts no longer end in `unit`.
Column withoutUnit(const Column& column, std::string_view unit);

struct Cast {
  Column cells;
  std::vector<Row> failed;  ///< They are missing in `cells`. A marker such as "N/A" is missing without failing.
};

Cast cast(const Column& column, const CastRules& rules);

}  // namespace tw
