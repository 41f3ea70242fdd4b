#include "steps/outliers/detector.hpp"

namespace tw {

struct LofDetector : Detector {
  static constexpr StepInfo info{
      .name = "outliers.lof",
      .title = "Find strange rows by local density (LOF)",
      .help =
          "Scores a row by how much emptier it is around it than around its neighbours. It finds rows that lie just "
          "outside a tight cluster, where other clusters are loose.",
      .keywords = "local outlier factor, anomaly detection, neighbours, density, clusters",
      .example = R"({"k": 10, "contamination": 0.05})",
      .reference = "scikit-learn LocalOutlierFactor",
      .differences =
          "Equal rows count as one point, so that duplicates do not blow the score up. The score is minus its "
          "negative_outlier_factor_.",
      .takes = predictorColumns,
      .stateHolds = Holds::rows,
  };

  /// Past this, the distances between rows are much alike.
  static constexpr std::size_t manyColumns = 20;

  std::size_t k = 20;
  std::optional<std::size_t> sampleSize;

  void ownOptions(Options& option) override {
    option("k", k, "The neighbours to compare with: more than the rows in any clump of outliers.").between(1, 10'000);
    option("scale", scale, "Standardise the numbers first, so that units do not matter.");
    sampleOption(option, sampleSize);
  }

  void warn(const Table& table, Run& run) const override {
    checkNeighbours(k, table, run);
    if (features().size() <= manyColumns) return;
    run.notice("many_columns", "",
               "In {}, all rows are about equally far apart, which blunts LOF. Name fewer columns, add reduce.pca "
               "before it, or use outliers.ensemble.",
               counted(features().size(), "column"));
  }

  std::size_t mostRows(std::size_t rows) const override { return sampleSize.value_or(searchableRows(rows)); }

  std::unique_ptr<Scorer> makeScorer() const override { return localOutlierFactor(k); }
};

template StepType defineStep<LofDetector>();

}  // namespace tw
