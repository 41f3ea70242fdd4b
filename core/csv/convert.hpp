// Changing a column's type where that loses nothing.
#pragma once

#include <optional>
#include <span>

#include "table/column.hpp"
#include "table/literal.hpp"

namespace tw {

struct Conversion {
  Column cells;               ///< Missing where a cell has no such value.
  std::optional<Row> misfit;  ///< The first row of those that is no value in any spelling; else the first.
};

/// Text is read as a plain number, `true` or `false`, or an ISO date; anything becomes text as it would be written;
/// booleans are the numbers 0 and 1.
Conversion convertLosslessly(const Column& column, ColumnType type);

/// The values of a step's options as cells of `type`.
Conversion cellsOf(std::span<const Literal> values, ColumnType type);

}  // namespace tw
