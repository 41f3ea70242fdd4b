#include "views/bars.hpp"

#include <algorithm>
#include <numeric>

#include "base/archive.hpp"
#include "table/splice.hpp"

namespace tw {

void BarCounts::fields(Archive& archive) {
  archive("counts", counts);
  archive("others", others);
  archive("missing", missing);
}

void Bars::fields(Archive& archive) {
  archive("values", values);
  archive("series", series);
}

Column concatAll(std::span<const Column> columns) {
  return std::accumulate(columns.begin() + 1, columns.end(), columns.front(), concat);
}

Categories commonestCategories(const Column& column, std::size_t most) {
  Categories all = categorize(column, CategoryOrder::firstSeen);
  std::vector<Row> kept = rowRange(0, all.counts.size());
  const auto end = kept.begin() + static_cast<std::ptrdiff_t>(std::min(most, kept.size()));
  std::ranges::nth_element(kept, end,
                           [&](Row a, Row b) { return std::pair(all.counts[b], a) < std::pair(all.counts[a], b); });
  kept.erase(end, kept.end());
  std::ranges::sort(kept, [&](Row a, Row b) { return sortsBefore(all.values, a, b); });

  std::vector<std::int32_t> newCodes(all.counts.size() + 1, -1);
  std::vector<std::size_t> counts;
  for (const Row old : kept) {
    newCodes[old + 1] = static_cast<std::int32_t>(counts.size());
    counts.push_back(all.counts[old]);
  }
  for (std::int32_t& code : all.codes) code = newCodes[code + 1];
  return {.codes = std::move(all.codes), .values = all.values.take(std::move(kept)), .counts = std::move(counts)};
}

Bars barsOf(std::span<const Column> columns, std::size_t most) {
  const Categories categories = commonestCategories(concatAll(columns), most);
  Bars bars;
  for (Row row = 0; row < categories.values.size(); ++row) bars.values.push_back(Literal::of(categories.values, row));
  std::span<const std::int32_t> codes = categories.codes;
  for (const Column& column : columns) {
    std::vector<std::size_t> counts(bars.values.size() + 1);
    for (const std::int32_t code : codes.first(column.size())) ++counts[code + 1];
    codes = codes.subspan(column.size());
    const std::size_t gaps = column.missingCount();
    bars.series.push_back({.counts = {counts.begin() + 1, counts.end()}, .others = counts[0] - gaps, .missing = gaps});
  }
  return bars;
}

}  // namespace tw
