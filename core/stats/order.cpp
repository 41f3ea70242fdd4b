#include "stats/order.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace tw {

std::vector<Row> sortedRows(std::span<const double> values) {
  std::vector<Keyed> keyed(values.size());
  for (Row row = 0; row < values.size(); ++row) {
    keyed[row] = {std::isnan(values[row]) ? std::numeric_limits<std::uint64_t>::max() : sortKey(values[row]), row};
  }
  sortByKey(keyed);
  std::vector<Row> rows(values.size());
  std::ranges::transform(keyed, rows.begin(), &Keyed::index);
  return rows;
}

}  // namespace tw
