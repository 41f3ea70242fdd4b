#include "steps/encode/distinct.hpp"

#include <algorithm>

namespace tw {

DistinctCells::DistinctCells(const Column& column, CategoryOrder order) {
  Categories categories = categorize(column, order);
  counts_ = std::move(categories.counts);
  cells_ = std::move(categories.values);
  std::vector<Row> ofRows(categories.codes.begin(), categories.codes.end());
  const auto gap = std::ranges::find(categories.codes, -1);
  if (gap != categories.codes.end()) {
    const auto last = static_cast<Row>(counts_.size());
    for (Row& index : ofRows) index = std::min(index, last);
    std::vector<Row> stored = *cells_.selection();
    stored.push_back(column.take({static_cast<Row>(gap - categories.codes.begin())}).selection()->front());
    cells_ = cells_.showing(shareRows(std::move(stored)));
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
