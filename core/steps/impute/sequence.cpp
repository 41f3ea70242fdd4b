#include "steps/impute/sequence.hpp"

#include <algorithm>

#include "table/groups.hpp"

namespace tw {

void SequenceImputer::methodOptions(Options& option) {
  option("by", by_, "Fills within each group of these columns, and never across them.");
  option("maxGap", maxGap_, "The longest run of missing cells to fill. A longer one is left whole.").atLeast(1);
}

std::vector<Column> SequenceImputer::fills(const Table& table, const Gaps& gaps, const Run& /*run*/) const {
  const std::vector<Column> keys = table.columns(by_.names());
  const Groups groups = Groups::of(keys, table.rowCount());
  std::vector<std::vector<Row>> sequences;
  for (std::size_t group = 0; group < groups.size(); ++group) {
    const std::span<const Row> rows = groups[group];
    if (std::ranges::any_of(keys, [&](const Column& key) { return key.isMissing(rows.front()); })) continue;
    arrange(table, sequences.emplace_back(rows.begin(), rows.end()));
  }
  std::vector<Column> values(gaps.size());
  for (std::size_t c = 0; c < gaps.size(); ++c) {
    const Column& cells = table[columns[c]];
    if (!gaps[c].empty()) values[c] = bridge(table, cells, stretchesOf(cells, sequences)).take(gaps[c]);
  }
  return values;
}

std::vector<Stretch> SequenceImputer::stretchesOf(const Column& cells,
                                                  const std::vector<std::vector<Row>>& sequences) const {
  const std::vector<double> numbers = cells.numbers();
  const auto isGap = [&](Row row) { return isMissing(numbers[row]); };
  std::vector<Stretch> stretches;
  for (const std::vector<Row>& rows : sequences) {
    for (auto start = std::ranges::find_if(rows, isGap); start != rows.end();) {
      const auto end = std::find_if_not(start, rows.end(), isGap);
      const Stretch stretch{.rows = {start, end},
                            .before = start == rows.begin() ? std::nullopt : std::optional(*std::prev(start)),
                            .after = end == rows.end() ? std::nullopt : std::optional(*end)};
      if (!maxGap_ || stretch.rows.size() <= *maxGap_) stretches.push_back(stretch);
      start = std::find_if(end, rows.end(), isGap);
    }
  }
  return stretches;
}

std::string_view SequenceImputer::whyLeft() const {
  return maxGap_ ? "they are in gaps longer than maxGap, or there is no known value to start from"
                 : "there is no known value to start from";
}

}  // namespace tw
