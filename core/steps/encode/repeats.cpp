#include "steps/encode/repeats.hpp"

#include <algorithm>

namespace tw {

Repeats::Repeats(Lineage lineage) : lineage_(std::move(lineage)) {
  if (!lineage_.ids() || lineage_.ids()->empty()) return;
  const std::vector<RowId>& ids = *lineage_.ids();
  rowOfId_.assign(std::ranges::max(ids) + 1, gone);
  for (Row row = 0; row < ids.size(); ++row) {
    if (rowOfId_[ids[row]] == gone) rowOfId_[ids[row]] = row;
    if (rowOfId_[ids[row]] != row || !lineage_.sourceRow(row)) rows_.push_back(row);
  }
}

Row Repeats::originOf(Row row, std::span<const Row> categories) const {
  // A parent's id is below its child's.
  const auto isAlike = [&](RowId id) { return rowOfId_[id] != gone && categories[rowOfId_[id]] == categories[row]; };
  const RowId id = lineage_.id(row);
  if (const auto parents = lineage_.parents(id)) {
    for (const RowId parent : *parents) {
      if (isAlike(parent)) return originOf(rowOfId_[parent], categories);
    }
  }
  return isAlike(id) ? rowOfId_[id] : row;
}

}  // namespace tw
