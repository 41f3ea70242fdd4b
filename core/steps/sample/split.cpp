#include "steps/sample/split.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "steps/sample/strata.hpp"

namespace tw {
namespace {

std::size_t testSize(double test, std::size_t rowCount) {
  const auto rows = static_cast<double>(rowCount);
  if (rowCount < 2) fail(Fault::badData, "A split needs at least 2 rows, and the table has {}.", rowCount);
  if (test < 1) return static_cast<std::size_t>(std::clamp(std::round(test * rows), 1.0, rows - 1));
  if (test != std::trunc(test) || test >= rows) {
    fail(Fault::badOption, "The option test must be a share below 1, or a whole number below the table's {}.",
         counted(rows, "row"));
  }
  return static_cast<std::size_t>(test);
}

/// Chooses whole groups for the test set, so that each stratum comes near its share of it.
class GroupChoice {
 public:
  GroupChoice(const Groups& strata, std::size_t rowCount, std::size_t size) : strata_(strata), stratumOf_(rowCount) {
    const double share = static_cast<double>(size) / static_cast<double>(rowCount);
    for (std::size_t stratum = 0; stratum < strata.size(); ++stratum) {
      for (const Row row : strata[stratum]) stratumOf_[row] = stratum;
      owed_.push_back(share * static_cast<double>(strata[stratum].size()));
    }
  }

  std::vector<Row> choose(const Groups& groups, Random random) {
    std::vector<Row> order = rowRange(0, groups.size());
    random.shuffle(std::span(order));
    std::vector<Row> chosen;
    for (const Row group : order) {
      const std::span<const Row> rows = groups[group];
      if (gain(rows) <= 0 || chosen.size() + rows.size() == stratumOf_.size()) continue;
      for (const Row row : rows) owed_[stratumOf_[row]] -= 1;
      chosen.insert(chosen.end(), rows.begin(), rows.end());
    }
    if (!chosen.empty()) return chosen;
    const auto leastBad = groups[std::ranges::max(order, {}, [&](Row group) { return gain(groups[group]); })];
    return {leastBad.begin(), leastBad.end()};
  }

 private:
  /// How far these rows would lower the chi-squared distance of the test set from its shares.
  double gain(std::span<const Row> rows) const {
    std::map<Row, double> counts;
    for (const Row row : rows) counts[stratumOf_[row]] += 1;
    double gain = 0;
    for (const auto [stratum, count] : counts) {
      gain += count * (2 * owed_[stratum] - count) / static_cast<double>(strata_[stratum].size());
    }
    return gain;
  }

  const Groups& strata_;
  std::vector<Row> stratumOf_;
  std::vector<double> owed_;
};

std::vector<Row> testRows(const Table& table, const SplitSettings& settings) {
  const std::size_t rowCount = table.rowCount();
  const std::size_t size = testSize(settings.test, rowCount);
  const Groups strata = Groups::of(table.columns(settings.stratify.names()), rowCount);
  if (size > rowCount - strata.size()) {
    fail(Fault::badData,
         "Stratifying by {} makes {}, too many for each to keep a row for training. Stratify by a column of "
         "classes, or lower test.",
         listed(settings.stratify.names()), counted(strata.size(), "stratum", "strata"));
  }
  if (settings.group.empty()) return drawFrom(strata, size, Drawing::leavingOne, Random(settings.seed));
  const Groups groups = Groups::of(table.columns(settings.group.names()), rowCount);
  if (groups.size() < 2) {
    fail(Fault::badData, "All rows have the same {}, and a split by group needs at least two groups.",
         listed(settings.group.names()));
  }
  return GroupChoice(strata, rowCount, size).choose(groups, Random(settings.seed));
}

}  // namespace

void SplitSettings::options(Options& option) {
  option("test", test, "The share of the rows to test on or, from 1 up, their count.").above(0).required();
  option("stratify", stratify, "Columns whose values keep their shares in both tables.");
  option("group", group, "Columns whose equal rows stay in one table.");
  option("seed", seed, "Sets every random choice.");
}

Split split(const Table& table, SplitSettings settings) {
  settings.stratify.freeze(table, std::nullopt);
  settings.group.freeze(table, std::nullopt);
  std::vector<bool> isTest(table.rowCount());
  for (const Row row : testRows(table, settings)) isTest[row] = true;
  std::vector<Row> train;
  std::vector<Row> test;
  for (Row row = 0; row < table.rowCount(); ++row) (isTest[row] ? test : train).push_back(row);
  return {.train = table.take(std::move(train)), .test = table.take(std::move(test))};
}

}  // namespace tw
