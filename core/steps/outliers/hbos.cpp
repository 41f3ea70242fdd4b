#include "steps/outliers/detector.hpp"

namespace tw {

struct HbosDetector : Detector {
  static constexpr StepInfo info{
      .name = "outliers.hbos",
      .title = "Find strange rows by histograms (HBOS)",
      .help =
          "Adds up how rare each of a row's values is in its own column. It is the quickest, but cannot see values "
          "that are only strange together.",
      .keywords = "histogram-based outlier score, anomaly detection, rare values",
      .example = R"({"bins": 8, "contamination": 0.05})",
      .reference = "Goldstein and Dengel 2012; PyOD HBOS",
      .differences =
          "As in the paper, each column's tallest bin has the height 1. PyOD adds a constant to densities, which makes "
          "its scores depend on units.",
      .takes = predictorColumns,
      .stateHolds = Holds::values,
  };

  std::size_t bins = 10;
  Binning binning = Binning::equalWidth;

  void ownOptions(Options& option) override {
    option("bins", bins, "The bins of each column of numbers. A category has one for each label.").between(2, 10'000);
    option("binning", binning, "Bins of equal frequency suit columns with long tails.");
  }

  bool judgesColumnsApart() const override { return true; }

  std::unique_ptr<Scorer> makeScorer() const override {
    std::vector<std::size_t> coded;
    for (const Feature& feature : features()) {
      if (feature.isCategory()) coded.push_back(feature.first);
    }
    return histogramScore(bins, binning, std::move(coded));
  }
};

template StepType defineStep<HbosDetector>();

}  // namespace tw
