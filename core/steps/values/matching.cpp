#include "steps/values/matching.hpp"

#include <algorithm>

#include "csv/convert.hpp"
#include "csv/markers.hpp"
#include "table/categories.hpp"

namespace tw {

Matches matchesOf(const Column& column, std::span<const Literal> values) {
  std::vector<Literal> comparable(values.begin(), values.end());
  for (Literal& value : comparable) {
    const bool boolean = parseBoolean(value.text()).has_value();
    if (column.type() == (boolean ? ColumnType::number : ColumnType::boolean)) value = {};
  }
  const Column wanted = cellsOf(comparable, column.type()).cells;
  const auto null = static_cast<std::size_t>(std::ranges::find_if(values, &Literal::isMissing) - values.begin());
  if (wanted.missingCount() == wanted.size() && null == values.size()) return {};
  const std::vector<std::int32_t> places = lookUp(column, wanted);
  Matches matches;
  for (Row row = 0; row < places.size(); ++row) {
    if (places[row] < 0 && (null == values.size() || !column.isMissing(row))) continue;
    matches.rows.push_back(row);
    matches.values.push_back(places[row] < 0 ? null : places[row]);
  }
  return matches;
}

}  // namespace tw
