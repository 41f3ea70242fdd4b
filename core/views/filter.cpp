#include "views/filter.hpp"

#include <algorithm>
#include <cmath>

#include "base/archive.hpp"
#include "base/error.hpp"
#include "csv/convert.hpp"
#include "table/categories.hpp"

namespace tw {
namespace {

bool hasBounds(const Filter& filter) { return filter.min || filter.max || filter.above || filter.below; }

}  // namespace

bool Filter::fits(const Table& table) const {
  if (!table.find(column)) return false;
  const ColumnType type = table[column].type();
  if (hasBounds(*this) && type != ColumnType::number && type != ColumnType::date) return false;
  return !values || !cellsOf(*values, type).misfit;
}

void Filter::fields(Archive& archive) {
  archive("column", column);
  archive("values", values);
  archive("min", min);
  archive("max", max);
  archive("above", above);
  archive("below", below);
}

std::string formulaOf(std::span<const Filter> filters, const Table& table) {
  for (const Filter& filter : filters) {
    const ColumnType type = table[filter.column].type();
    if (filter.fits(table)) continue;
    fail(Fault::wrongType, "The filter on {} does not fit its type, which is {}.", inQuotes(filter.column),
         nameOf(type));
  }
  return {};
}

std::vector<Row> rowsPassing(std::span<const Filter> filters, const Table& table) {
  std::vector<Row> rows = rowRange(0, table.rowCount());
  for (const Filter& filter : filters) {
    const Column& cells = table[filter.column];
    if (filter.values) {
      const auto places = lookUp(cells, cellsOf(*filter.values, cells.type()).cells);
      const bool gaps = std::ranges::any_of(*filter.values, &Literal::isMissing);
      std::erase_if(rows, [&](Row row) { return places[row] < 0 && !(gaps && cells.isMissing(row)); });
    }
    if (!hasBounds(filter)) continue;
    const auto values = cells.numbers();
    std::erase_if(rows, [&](Row row) {
      const double v = values[row];
      return !(v >= filter.min.value_or(-INFINITY) && v <= filter.max.value_or(INFINITY) &&
               v > filter.above.value_or(-INFINITY) && v < filter.below.value_or(INFINITY));
    });
  }
  return rows;
}

}  // namespace tw
