#include "table/row.hpp"

#include <numeric>
#include "base/parallel.hpp"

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

std::vector<Row> findRows(std::size_t count, FunctionRef<std::vector<Row>(std::size_t, std::size_t)> find) {
  std::vector<Row> rows;
  for (const std::vector<Row>& piece : parallelPieces(count, rowsPerPiece, find)) {
    rows.insert(rows.end(), piece.begin(), piece.end());
  }
  return rows;
}

std::vector<Row> rowsExcept(std::size_t count, std::span<const Row> rows) {
  std::vector<Row> others = rowRange(0, count);
  std::size_t kept = 0;
  for (std::size_t next = 0; const Row row : others) {
    const bool leftOut = next < rows.size() && rows[next] == row;
    others[kept] = row;
    ++(leftOut ? next : kept);
  }
  others.resize(kept);
  return others;
}

}  // namespace tw
