#include "steps/sample/nearness.hpp"

#include <algorithm>

namespace tw {

void Nearness::options(Options& option) {
  option("using", columns, "The columns that measure how near rows are. A missing cell counts as the mean.");
  option("scale", scale, "Standardises those columns first, so that their units do not matter.");
}

Features Nearness::features(const Table& table) const {
  if (columns.empty()) {
    fail(Fault::badData, "no column can measure how near rows are. Name some in using, or balance with sample.over.");
  }
  return {table, columns.names(), {.scale = scale}};
}

LabelledRows::LabelledRows(const Table& table, const Classes& classes, const Features& features)
    : rows_(classes.labelledRows()), search_(features.matrix(table.take(rows_))) {}

Neighbours LabelledRows::nearest(std::span<const Row> rows, std::size_t k) const {
  std::vector<Row> places;
  places.reserve(rows.size());
  for (const Row row : rows) places.push_back(std::ranges::lower_bound(rows_, row) - rows_.begin());
  Neighbours found = search_.nearestOthers(places, k);
  for (Row& index : found.indices) index = rows_[index];
  return found;
}

void BorderCleaner::options(Options& option) {
  Balancer::options(option);
  nearness_.options(option);
}

Table BorderCleaner::balance(const Table& table, const Classes& classes, Run& run) const {
  std::vector<Row> candidates = classes.labelledRows();
  const auto smallest = static_cast<std::int32_t>(classes.smallest());
  std::erase_if(candidates, [&](Row row) { return classes.of(row) == smallest; });
  std::vector<bool> blurs(table.rowCount());
  std::vector<std::size_t> removed(classes.size());
  const LabelledRows labelled(table, classes, nearness_.features(table));
  for (const Row row : blurring(std::move(candidates), labelled, classes)) {
    blurs[row] = true;
    ++removed[classes.of(row)];
  }
  for (std::size_t index = 0; index < classes.size(); ++index) {
    if (removed[index] < classes[index].size()) continue;
    removed[index] = 0;
    run.notice("class_kept", classes.target(), "Kept the class {} whole, since every row of it would be removed.",
               classes.label(index));
  }
  std::vector<Row> kept = rowRange(0, table.rowCount());
  const std::size_t count = std::erase_if(kept, [&](Row row) { return blurs[row] && removed[classes.of(row)] > 0; });
  run.summarise("Removed {} at the border of {}.", counted(count, "row"), classesIn(classes, removed));
  return run.keepOnly(table, std::move(kept));
}

}  // namespace tw
