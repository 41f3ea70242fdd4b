#include "base/limits.hpp"
#include "steps/outliers/detector.hpp"

namespace tw {

struct IsolationForestDetector : Detector {
  static constexpr StepInfo info{
      .name = "outliers.isolationForest",
      .title = "Find strange rows with an Isolation Forest",
      .help =
          "Scores a row by how few random cuts set it apart. It is quick at any size, and good at rows that are "
          "extreme in several columns.",
      .keywords = "anomaly detection, iforest, trees, multivariate",
      .example = R"({"contamination": 0.05})",
      .reference = "scikit-learn IsolationForest",
      .differences = "The score is minus its score_samples, so that higher is stranger.",
      .takes = predictorColumns,
      .stateHolds = Holds::values,
  };

  std::size_t trees = 100;
  std::size_t sampleSize = 256;

  void ownOptions(Options& option) override {
    option("trees", trees, "More trees give steadier scores.").between(1, 5000);
    option("sampleSize", sampleSize, "The rows that each tree is grown on.").between(2, 1'000'000);
  }

  void warn(const Table& table, Run& /*run*/) const override {
    constexpr double bytesPerLeaf = 32;
    limits::requireMemory(
        static_cast<double>(trees) * static_cast<double>(std::min(sampleSize, table.rowCount())) * bytesPerLeaf,
        "a forest of this size", "Lower trees or sampleSize.");
  }

  /// The trees could not see more rows between them.
  std::size_t mostRows(std::size_t rows) const override {
    return sampleSize < rows / trees ? trees * sampleSize : rows;
  }
  bool samplesByDesign() const override { return true; }

  std::unique_ptr<Scorer> makeScorer() const override { return isolationForest(trees, sampleSize); }
};

template StepType defineStep<IsolationForestDetector>();

}  // namespace tw
