#include "table/row.hpp"

#include <numeric>

namespace tw {

Rows compose(const Rows& earlier, const Rows& later) {
  if (!earlier || !later) return earlier ? earlier : later;
  std::vector<Row> rows(*later);
  for (Row& row : rows) row = (*earlier)[row];
  return shareRows(std::move(rows));
}

std::vector<Row> rowRange(Row begin, Row end) {
  std::vector<Row> rows(end - begin);
  std::iota(rows.begin(), rows.end(), begin);
  return rows;
}

}  // namespace tw
