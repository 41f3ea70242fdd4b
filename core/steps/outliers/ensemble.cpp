#include "steps/outliers/detector.hpp"

namespace tw {

struct EnsembleDetector : Detector {
  static constexpr StepInfo info{
      .name = "outliers.ensemble",
      .title = "Find strange rows",
      .help =
          "Combines five detectors that each see another kind of outlier, and counts in outlier_votes how many agree. "
          "It needs no tuning: choose it when in doubt.",
      .keywords = "anomaly detection, automatic, multivariate outliers, unusual rows, combined, vote",
      .example = R"({})",
      .takes = predictorColumns,
      .stateHolds = Holds::rows,
  };

  std::optional<std::size_t> sampleSize;

  void ownOptions(Options& option) override { sampleOption(option, sampleSize); }

  /// Every row seeks its neighbours in the sample, so a larger table gets a smaller one.
  std::size_t mostRows(std::size_t rows) const override {
    if (sampleSize) return *sampleSize;
    return rows <= 50'000 ? 4000 : rows <= 200'000 ? 2000 : 1000;
  }

  std::unique_ptr<Scorer> makeScorer() const override { return detectorEnsemble(); }
};

template StepType defineStep<EnsembleDetector>();

}  // namespace tw
