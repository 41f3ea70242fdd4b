#include "stats/cuts.hpp"
#include "stats/moments.hpp"
#include "steps/bin/binner.hpp"
#include "steps/number_columns.hpp"

namespace tw {

struct EqualWidthBins : Binner {
  static constexpr StepInfo info{
      .name = "bin.equalWidth",
      .title = "Bin by equal widths",
      .help =
          "Cuts the range of each column into bins of the same width. With skewed values most rows share one bin. "
          "New values beyond the range join the outer bins.",
      .keywords = "discretise, discretize, cut, bucket, intervals, smoothing",
      .example = R"({"columns": ["age"], "bins": 4})",
      .reference = "scikit-learn KBinsDiscretizer(strategy='uniform')",
      .differences =
          "Missing cells pass through. Edges are free of rounding error, so 0.3 starts the fourth tenth of 1.",
      .takes = numberColumns,
      .stateHolds = Holds::statistics,
  };

  std::uint32_t bins = 5;

  void options(Options& option) override {
    option("bins", bins, "How many bins to make.").between(1, mostBins);
    Binner::options(option);
  }

  std::size_t binCount() const override { return bins; }

  std::vector<double> edgesOf(const Column& cells) const override {
    const auto [min, max] = extremesOf(cells);
    if (isMissing(min)) return {};
    return between(min, equalWidthCuts(min, max, bins), max);
  }
};

template StepType defineStep<EqualWidthBins>();

}  // namespace tw
