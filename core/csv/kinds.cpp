#include "csv/kinds.hpp"

#include "csv/dates.hpp"
#include "csv/markers.hpp"
#include "csv/numbers.hpp"

namespace tw {

CellKind kindOf(std::string_view text) {
  if (parseNumber(text, DecimalMark::point) || parseNumber(text, DecimalMark::comma)) return CellKind::number;
  if (scopeAsMarker(text) != MarkerScope::nowhere) return CellKind::missing;
  if (parseBoolean(text)) return CellKind::boolean;
  return parseDate(text, DateOrder::dmy) || parseDate(text, DateOrder::mdy) ? CellKind::date : CellKind::text;
}

CellKind kindAt(const Record& record, std::size_t column) {
  return column < record.size() ? kindOf(record.cells[column].text) : CellKind::missing;
}

CellKind KindCounts::usual() const {
  const std::size_t present = of(CellKind::text) + of(CellKind::number) + of(CellKind::date) + of(CellKind::boolean);
  for (const CellKind kind : {CellKind::number, CellKind::date, CellKind::boolean}) {
    if (of(kind) * 2 > present) return kind;
  }
  return present == 0 ? CellKind::missing : CellKind::text;
}

std::vector<KindCounts> countKinds(std::span<const Record> records, std::size_t width) {
  std::vector<KindCounts> columns(width);
  for (const Record& record : records) {
    if (record.isBlank()) continue;
    for (std::size_t column = 0; column < width; ++column) columns[column].add(kindAt(record, column));
  }
  return columns;
}

}  // namespace tw
