#include "steps/outliers/detector.hpp"

namespace tw {

struct KnnDetector : Detector {
  static constexpr StepInfo info{
      .name = "outliers.knn",
      .title = "Find rows far from their neighbours",
      .help =
          "Scores a row by the distance to its k-th nearest neighbour. It is simple to explain, and assumes no shape.",
      .keywords = "k nearest neighbours, neighbors, distance, anomaly detection",
      .example = R"({"contamination": 0.05})",
      .reference = "PyOD KNN",
      .differences = "A new row that equals a row seen at fit is scored as that row was.",
      .takes = predictorColumns,
      .stateHolds = Holds::rows,
  };

  std::size_t k = 5;
  std::optional<std::size_t> sampleSize;

  void ownOptions(Options& option) override {
    option("k", k, "Which neighbour to measure to: more than the rows in any clump of outliers.").between(1, 10'000);
    option("scale", scale, "Standardise the numbers first, so that units do not matter.");
    sampleOption(option, sampleSize);
  }

  void warn(const Table& table, Run& run) const override { checkNeighbours(k, table, run); }

  std::size_t mostRows(std::size_t rows) const override { return sampleSize.value_or(searchableRows(rows)); }

  std::unique_ptr<Scorer> makeScorer() const override { return neighbourDistance(k); }
};

template StepType defineStep<KnnDetector>();

}  // namespace tw
