#include <algorithm>
#include <cmath>

#include "stats/correlation.hpp"
#include "steps/reduce/column_filter.hpp"

namespace tw {

struct HighCorrelationFilter : ColumnFilter {
  static constexpr StepInfo info{
      .name = "reduce.highCorrelation",
      .title = "Drop columns that repeat others",
      .help =
          "Of two columns that rise and fall together, or against each other, drops the later one. A column that "
          "was dropped counts against no other.",
      .keywords = "collinear, multicollinearity, redundant, pearson, feature selection",
      .example = R"({"threshold": 0.9})",
      .reference = "feature-engine DropCorrelatedFeatures",
      .differences =
          "A pair counts only where 10 rows have both values; in a short table, half of the rows and at least 3.",
      .takes = {.types = types::number | types::boolean,
                .byDefault = ByDefault::measures,
                .defaultTypes = types::number,
                .target = TargetUse::never},
      .needs = Needs::nothing,
      .stateHolds = Holds::statistics,
  };

  double threshold = 0.95;

  void options(Options& option) override {
    option("threshold", threshold, "The largest size of Pearson's correlation that two columns may have.")
        .between(0, 1);
  }

  std::vector<std::string> faultsOf(const Table& table) const override {
    // Any two points lie on a line, and a few often do by chance.
    const std::size_t leastRows = std::clamp<std::size_t>(table.rowCount() / 2, 3, 10);
    const std::vector<std::size_t> candidates = correlationCandidates(table.columns(columns.names()), threshold);
    std::vector<Column> cells;
    cells.reserve(candidates.size());
    for (const std::size_t index : candidates) cells.push_back(table[columns[index]]);
    const auto correlations = correlationsOf(cells, leastRows);
    std::vector<std::string> faults(columns.size());
    for (std::size_t later = 0; later < candidates.size(); ++later) {
      std::string& fault = faults[candidates[later]];
      for (std::size_t earlier = 0; earlier < later && fault.empty(); ++earlier) {
        const double found = correlations[later][earlier];
        if (!faults[candidates[earlier]].empty() || !(std::abs(found) > threshold)) continue;
        fault = say("has a correlation of {:.3g} with {}", found, columns[candidates[earlier]]);
      }
    }
    return faults;
  }
};

template StepType defineStep<HighCorrelationFilter>();

}  // namespace tw
