#include <cmath>

#include "stats/dominance.hpp"
#include "stats/moments.hpp"
#include "steps/number_columns.hpp"
#include "steps/reduce/column_filter.hpp"

namespace tw {

struct LowVarianceFilter : ColumnFilter {
  static constexpr StepInfo info{
      .name = "reduce.lowVariance",
      .title = "Drop columns that hardly vary",
      .help =
          "Drops the columns that are constant, or nearly so. Variance depends on units, so a threshold above zero "
          "suits columns on one scale; dominance suits any.",
      .keywords = "constant, quasi-constant, near zero variance, feature selection",
      .example = R"({"dominance": 0.6})",
      .reference = "scikit-learn VarianceThreshold",
      .differences = "It also drops text and dates that have one value.",
      .needs = Needs::nothing,
      .stateHolds = Holds::statistics,
  };

  double threshold = 0;
  std::optional<double> dominance;

  void options(Options& option) override {
    option("threshold", threshold, "Drop a column whose variance is at most this.").atLeast(0);
    option("dominance", dominance, "Also drop a column where one value fills this share of the known cells.")
        .above(0)
        .atMost(1);
  }

  std::string faultOf(const Column& cells) const {
    if (cells.missingCount() == cells.size()) return "has no values";
    if (isConstant(cells)) return "is constant";
    if (threshold > 0 && (cells.type() == ColumnType::number || cells.type() == ColumnType::boolean)) {
      // The margin keeps rounding from saving a variance that is exactly the threshold.
      const double deviation = momentsOf(cells).deviation;
      if (deviation <= std::sqrt(threshold) * (1 + 1e-12))
        return say("has a variance of {}", rounded(deviation * deviation));
    }
    const std::optional<double> share = dominance ? dominantShare(cells, *dominance) : std::nullopt;
    return share ? say("is {:.3g}% one value", 100 * *share) : "";
  }

  std::vector<std::string> faultsOf(const Table& table) const override {
    std::vector<std::string> faults(columns.size());
    forEachColumn(columns.size(), table.rowCount(),
                  [&](std::size_t index) { faults[index] = faultOf(table[columns[index]]); });
    return faults;
  }
};

template StepType defineStep<LowVarianceFilter>();

}  // namespace tw
