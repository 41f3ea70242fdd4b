#include "stats/quantiles.hpp"
#include "steps/impute/typical.hpp"

namespace tw {

struct ImputeMedian : TypicalImputer {
  static constexpr StepInfo info{
      .name = "impute.median",
      .title = "Fill with the median",
      .help = "Fills missing numbers with the middle value, which a few extreme values do not move.",
      .keywords = "missing, middle, blank, null, fillna, impute",
      .example = R"({ "columns": ["age", "income"], "by": ["plan"] })",
      .reference = "scikit-learn SimpleImputer; pandas groupby",
      .differences = "A column with no known value is kept, not dropped.",
      .takes = {.types = types::number},
      .stateHolds = Holds::values,
  };

  Column typicalOf(const Column& cells, const Groups& groups) const override {
    return statisticOf(cells, groups, median, median(cells));
  }

  std::string_view noun() const override { return "median"; }
};

template StepType defineStep<ImputeMedian>();

}  // namespace tw
