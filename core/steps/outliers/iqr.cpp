#include "stats/quantiles.hpp"
#include "steps/outliers/rule.hpp"

namespace tw {

struct IqrRule : Rule {
  static constexpr StepInfo info{
      .name = "outliers.iqr",
      .title = "Find outliers by the IQR",
      .help =
          "Finds the values far beyond the quartiles, as a box plot does. A good first choice for one column, since "
          "the outliers do not move its fences.",
      .keywords = "box plot, Tukey, fences, interquartile range, whiskers, cap, clip, trim, extreme values",
      .example = R"({"columns": ["income"], "action": "cap"})",
      .reference = "numpy quantile",
      .takes = ruleColumns,
      .stateHolds = Holds::values,
  };

  double fold = 1.5;

  void ownOptions(Options& option) override {
    option("fold", fold, "How many IQRs beyond the quartiles a value may lie: 3 finds only extreme values.").atLeast(0);
  }

  std::optional<Fences> fencesOf(const Column& cells) const override {
    const std::vector<double> quartiles = quantiles(cells, {0.25, 0.75});
    if (quartiles[0] == quartiles[1]) return std::nullopt;
    // Halved first, since the difference of two doubles can overflow.
    const double reach = fold * (quartiles[1] / 2 - quartiles[0] / 2) * 2;
    return Fences{.low = quartiles[0] - reach, .high = quartiles[1] + reach};
  }
};

template StepType defineStep<IqrRule>();

}  // namespace tw
