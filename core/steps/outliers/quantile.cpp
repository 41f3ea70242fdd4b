#include "stats/quantiles.hpp"
#include "steps/outliers/rule.hpp"

namespace tw {

struct QuantileRule : Rule {
  static constexpr StepInfo info{
      .name = "outliers.quantile",
      .title = "Treat the highest and lowest values",
      .help = "Takes a fixed share at each end, however ordinary it is. With the action cap, this is winsorising.",
      .keywords = "winsorise, winsorize, percentile, trim, clip, tails",
      .example = R"({"columns": ["spend"], "action": "cap"})",
      .reference = "numpy quantile",
      .takes = ruleColumns,
      .stateHolds = Holds::values,
  };

  double lower = 0.05;
  double upper = 0.95;

  void ownOptions(Options& option) override {
    option("lower", lower, "The quantile below which a value is an outlier.").between(0, 1);
    option("upper", upper, "The quantile above which a value is an outlier.").between(0, 1);
  }

  std::optional<Fences> fencesOf(const Column& cells) const override {
    if (lower >= upper) fail(Fault::badOption, R"("lower" is {}, and must be below "upper", {}.)", lower, upper);
    const std::vector<double> ends = quantiles(cells, {lower, upper});
    if (ends[0] == ends[1]) return std::nullopt;
    return Fences{.low = ends[0], .high = ends[1]};
  }
};

template StepType defineStep<QuantileRule>();

}  // namespace tw
