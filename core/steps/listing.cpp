#include "steps/listing.hpp"

#include <algorithm>

#include "table/categories.hpp"

namespace tw {

std::string listedCells(const Table& table, const Column& column, std::span<const Row> rows, std::size_t most) {
  const Categories values = categorize(column.take(std::vector(rows.begin(), rows.end())), CategoryOrder::firstSeen);
  std::vector<std::string> items(values.counts.size());
  for (Row code = 0; code < std::min(items.size(), most + 1); ++code) {
    const Row row = rows[std::ranges::find(values.codes, static_cast<std::int32_t>(code)) - values.codes.begin()];
    items[code] = say("{} on {}", inQuotes(column.text(row)), table.lineage().place(row));
    if (values.counts[code] > 1) items[code] += say(" ({})", counted(values.counts[code], "time"));
  }
  return listed(items, most);
}

}  // namespace tw
