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
      .takes = {.types = types::number | types::boolean, .defaultTypes = types::number, .target = TargetUse::never},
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
    const auto correlations = correlationsOf(table.columns(columns.names()), leastRows);
    std::vector<std::string> faults(columns.size());
    for (std::size_t later = 0; later < columns.size(); ++later) {
      for (std::size_t earlier = 0; earlier < later && faults[later].empty(); ++earlier) {
        const double found = correlations[later][earlier];
        if (!faults[earlier].empty() || !(std::abs(found) > threshold)) continue;
        faults[later] = say("has a correlation of {:.3g} with {}", found, columns[earlier]);
      }
    }
    return faults;
  }
};

template StepType defineStep<HighCorrelationFilter>();

}  // namespace tw
