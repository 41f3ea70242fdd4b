#include "steps/impute/typical.hpp"

#include <algorithm>

#include "base/parallel.hpp"

namespace tw {

void TypicalImputer::methodOptions(Options& option) {
  option("by", by_, "Fills from the row's group of these columns. An empty or unseen group falls back on all rows.");
}

void TypicalImputer::methodState(Archive& archive) {
  archive("groups", keys_);
  archive("values", typical_);
  const auto fits = [&](const Column& values) { return values.size() == keys_.size() + 1; };
  archive.require(typical_.size() == columns.size() && std::ranges::all_of(typical_, fits),
                  "a value for each column and group");
}

void TypicalImputer::learnMethod(const Table& table, Run& /*run*/) {
  const std::vector<Column> keys = table.columns(by_.names());
  keys_ = GroupKeys(keys);
  const Groups groups(by_.empty() ? std::vector<std::int32_t>() : keys_.match(keys, table.rowCount()), keys_.size());
  typical_ = parallelMap(columns.size(), [&](std::size_t c) { return typicalOf(table[columns[c]], groups); });
}

std::vector<Column> TypicalImputer::fills(const Table& table, const Gaps& gaps, const Run& /*run*/) const {
  const auto whole = static_cast<Row>(keys_.size());
  if (whole == 0) return typical_;
  const std::vector<std::int32_t> groups = keys_.match(table.columns(by_.names()), table.rowCount());
  std::vector<Column> values;
  for (std::size_t c = 0; c < gaps.size(); ++c) {
    std::vector<Row> places = gaps[c];
    for (Row& place : places) place = groups[place] < 0 || typical_[c].isMissing(groups[place]) ? whole : groups[place];
    values.push_back(typical_[c].take(std::move(places)));
  }
  return values;
}

std::string TypicalImputer::method() const {
  return by_.empty() ? say("the {}", noun()) : say("the {} of each {}", noun(), listed(by_.names()));
}

Column TypicalImputer::statisticOf(const Column& cells, const Groups& groups,
                                   double (*ofGroup)(std::span<const double>), double ofAll) {
  const std::vector<double> numbers = groups.size() > 0 ? cells.numbers() : std::vector<double>();
  std::vector<double> statistics;
  std::vector<double> members;
  for (std::size_t group = 0; group < groups.size(); ++group) {
    members.clear();
    for (const Row row : groups[group]) members.push_back(numbers[row]);
    statistics.push_back(ofGroup(members));
  }
  statistics.push_back(ofAll);
  return Column::ofNumbers(std::move(statistics));
}

}  // namespace tw
