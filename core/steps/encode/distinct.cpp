#include "steps/encode/distinct.hpp"

#include <algorithm>
#include <numeric>

#include "table/splice.hpp"

namespace tw {

DistinctCells::DistinctCells(const Column& column, CategoryOrder order) {
  Categories categories = categorize(column, order);
  counts_ = std::move(categories.counts);
  cells_ = known_ = column.type() == ColumnType::number ? detach(categories.values) : categories.values;
  std::vector<Row> ofRows(categories.codes.begin(), categories.codes.end());
  if (std::accumulate(counts_.begin(), counts_.end(), std::size_t{0}) < column.size()) {
    const auto gap = static_cast<Row>(counts_.size());
    for (Row& index : ofRows) index = std::min(index, gap);  // The code -1 has become the largest of all.
    cells_ = concat(cells_, Column::allMissing(column.type(), 1));
  }
  ofRows_ = shareRows(std::move(ofRows));
}

std::vector<Column> DistinctCells::spread(std::vector<Column> results) const {
  // The results share one list of rows, of four bytes each. Fewer than four columns of bytes are smaller written out.
  const bool few = results.size() < sizeof(Row);
  for (Column& result : results) {
    const auto* bytes = std::get_if<std::vector<std::int8_t>>(&result.storage().values.cells());
    if (!few || bytes == nullptr) {
      result = result.take(ofRows_);
      continue;
    }
    std::vector<std::int8_t> cells(ofRows_->size());
    std::ranges::transform(*ofRows_, cells.begin(), [from = bytes->data()](Row index) { return from[index]; });
    result = Column::ofNumbers(Packed(std::move(cells)));
  }
  return results;
}

}  // namespace tw
