#include "stats/quantiles.hpp"
#include "steps/outliers/rule.hpp"

namespace tw {

struct MadRule : Rule {
  static constexpr StepInfo info{
      .name = "outliers.mad",
      .title = "Find outliers by distance from the median",
      .help =
          "A z-score from the median and the median absolute deviation. It works on a handful of values, and where "
          "up to half of them are wild.",
      .keywords = "median absolute deviation, modified z-score, robust z-score, Hampel",
      .example = R"({"columns": ["income"], "action": "missing"})",
      .reference = "scipy median_abs_deviation",
      .takes = ruleColumns,
      .stateHolds = Holds::values,
  };

  /// The median absolute deviation of a standard normal distribution.
  static constexpr double normalMad = 0.67449;

  double threshold = 3.29;

  void ownOptions(Options& option) override {
    option("threshold", threshold, "How many robust standard deviations from the median a value may lie.").above(0);
  }

  std::optional<Fences> fencesOf(const Column& cells) const override {
    std::vector<double> values = cells.known();
    const double centre = median(values);
    for (double& value : values) value = std::abs(value - centre);
    const double reach = threshold * median(values) / normalMad;
    if (!(reach > 0)) return std::nullopt;
    return Fences{.low = centre - reach, .high = centre + reach};
  }
};

template StepType defineStep<MadRule>();

}  // namespace tw
