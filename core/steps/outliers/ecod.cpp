#include "steps/outliers/detector.hpp"

namespace tw {

struct EcodDetector : Detector {
  static constexpr StepInfo info{
      .name = "outliers.ecod",
      .title = "Find rows in the tails (ECOD)",
      .help =
          "Adds up how far into its column's tail each of a row's values lies, by rank. It has nothing to tune, but "
          "takes no account of how far off a value is.",
      .keywords = "empirical cumulative distribution, tail probability, anomaly detection, ranks",
      .example = R"({"contamination": 0.05})",
      .reference = "PyOD ECOD",
      .differences =
          "A new row is ranked among the rows seen at fit, and not among the new rows too. A column whose skewness is "
          "exactly zero counts its smaller tail, not both.",
      .takes = predictorColumns,
      .stateHolds = Holds::values,
  };

  bool judgesColumnsApart() const override { return true; }

  void warn(const Table& table, Run& run) const override {
    if (table.rowCount() <= exactTailValues) return;
    run.notice("approximate", "", "Where a column has over {}, its tail shares are kept to within 0.1%.",
               counted(exactTailValues, "different value"));
  }

  std::unique_ptr<Scorer> makeScorer() const override { return tailProbability(); }
};

template StepType defineStep<EcodDetector>();

}  // namespace tw
