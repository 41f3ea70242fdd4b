#include "stats/cuts.hpp"
#include "steps/bin/binner.hpp"
#include "steps/number_columns.hpp"

namespace tw {

struct EqualFrequencyBins : Binner {
  static constexpr StepInfo info{
      .name = "bin.equalFrequency",
      .title = "Bin by equal counts",
      .help =
          "Cuts each column at its quantiles, so that the bins hold about equally many rows. Equal values share a "
          "bin, and a value that fills more than a bin gets one of its own.",
      .keywords = "discretise, discretize, qcut, quantile, quartile, decile, equal depth, smoothing",
      .example = R"({"columns": ["income"], "bins": 4, "output": "median"})",
      .reference = "scikit-learn KBinsDiscretizer(strategy='quantile', quantile_method='linear')",
      .differences =
          "A very common value, such as zero, does not swallow the values above it. No bin is empty, and "
          "missing cells pass through.",
      .takes = numberColumns,
      .stateHolds = Holds::statistics,
  };

  std::uint32_t bins = 5;

  void options(Options& option) override {
    option("bins", bins, "How many bins to aim for.").between(1, mostBins);
    Binner::options(option);
  }

  std::size_t binCount() const override { return bins; }

  std::vector<double> edgesOf(const Column& cells) const override {
    const Tally tally(cells);
    if (tally.total() == 0) return {};
    return between(tally.values().front(), equalFrequencyCuts(tally, bins), tally.values().back());
  }
};

template StepType defineStep<EqualFrequencyBins>();

}  // namespace tw
