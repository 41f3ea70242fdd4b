#include "stats/sort_rows.hpp"

#include <algorithm>
#include <ranges>

#include "base/progress.hpp"
#include "stats/order.hpp"
#include "table/categories.hpp"

namespace tw {
namespace {

/// Numbers that sort as the cells do. A time goes by its rank, since a double does not hold its microseconds.
std::vector<double> sortValues(const Column& cells) {
  const bool timed = cells.type() == ColumnType::date && cells.dateKind() != DateKind::day;
  if (cells.type() != ColumnType::text && !timed) return cells.numbers();
  std::vector<double> ranks(cells.size());
  std::ranges::transform(categorize(cells).codes, ranks.begin(),
                         [](std::int32_t rank) { return rank < 0 ? missing : rank; });
  return ranks;
}

}  // namespace

std::vector<Row> sortRows(std::span<const SortKey> keys, std::size_t rowCount) {
  Rows order;
  for (const SortKey& key : std::views::reverse(keys)) {
    checkpoint();
    std::vector<double> values = sortValues(order ? key.cells.take(order) : key.cells);
    if (key.descending) {
      for (double& value : values) value = -value;
    }
    order = compose(order, shareRows(sortedRows(values)));
  }
  return order ? *order : rowRange(0, rowCount);
}

}  // namespace tw
