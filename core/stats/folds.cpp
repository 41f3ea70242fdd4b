#include "stats/folds.hpp"

#include "stats/kinds.hpp"
#include "table/categories.hpp"

namespace tw {
Groups strataOf(const Column& target) {
  std::vector<std::int32_t> strata(target.size());
  std::int32_t count = 1;
  if (target.type() == ColumnType::text || hasFewLabels(target)) {
    Categories classes = categorize(target, CategoryOrder::firstSeen);
    strata = std::move(classes.codes);
    count = static_cast<std::int32_t>(classes.counts.size());
  }
  const std::vector<Row> gaps = target.missingRows();
  for (const Row row : gaps) strata[row] = count;
  return {strata, static_cast<std::size_t>(count) + (gaps.empty() ? 0 : 1)};
}

Groups dealFolds(const Column& target, std::size_t count, Random random) {
  const Groups strata = strataOf(target);
  std::vector<std::int32_t> foldOfRow(target.size());
  std::vector<std::int32_t> hand;
  std::size_t dealt = 0;
  for (std::size_t stratum = 0; stratum < strata.size(); ++stratum) {
    const std::span<const Row> rows = strata[stratum];
    hand.resize(rows.size());
    for (std::int32_t& fold : hand) fold = static_cast<std::int32_t>(dealt++ % count);
    random.shuffle(std::span(hand));
    for (std::size_t i = 0; i < rows.size(); ++i) foldOfRow[rows[i]] = hand[i];
  }
  return {foldOfRow, count};
}

}  // namespace tw
