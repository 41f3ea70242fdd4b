#include "stats/moments.hpp"
#include "steps/impute/typical.hpp"

namespace tw {

struct ImputeMean : TypicalImputer {
  static constexpr StepInfo info{
      .name = "impute.mean",
      .title = "Fill with the mean",
      .help = "Fills missing numbers with the average. It suits values with no long tail and no outliers.",
      .keywords = "missing, average, blank, null, fillna, impute",
      .example = R"({ "columns": ["age"] })",
      .reference = "scikit-learn SimpleImputer; pandas groupby",
      .differences = "A column with no known value is kept, not dropped.",
      .takes = {.types = types::number},
      .stateHolds = Holds::values,
  };

  Column typicalOf(const Column& cells, const Groups& groups) const override {
    const auto ofGroup = [](std::span<const double> values) { return momentsOf(values).mean; };
    return statisticOf(cells, groups, ofGroup, momentsOf(cells).mean);
  }

  std::string_view noun() const override { return "mean"; }
};

template StepType defineStep<ImputeMean>();

}  // namespace tw
