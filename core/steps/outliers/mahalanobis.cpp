#include "steps/outliers/detector.hpp"

namespace tw {

struct MahalanobisDetector : Detector {
  static constexpr StepInfo info{
      .name = "outliers.mahalanobis",
      .title = "Find rows that break the correlations",
      .help =
          "Scores a row by its Mahalanobis distance from the centre, under a covariance that outliers cannot bend. It "
          "suits one cloud of correlated numbers.",
      .keywords = "minimum covariance determinant, MCD, elliptic envelope, robust covariance, anomaly detection",
      .example = R"({"columns": ["age", "income", "spend"]})",
      .reference = "scikit-learn MinCovDet",
      .differences =
          "The score is the distance, the root of what its mahalanobis gives. A ridge keeps the covariance from "
          "collapsing in a column of which one value fills about half, and with under three rows a column.",
      .takes = predictorColumns,
      .stateHolds = Holds::values,
  };

  void warn(const Table& /*table*/, Run& /*run*/) const override {
    if (features().width() <= widestCovariance) return;
    fail(Fault::tooLarge,
         "a covariance of {} is past the limit of {}. Name fewer columns, add reduce.pca before it, or use "
         "outliers.ensemble.",
         counted(features().width(), "column"), widestCovariance);
  }

  /// A row costs the square of its width.
  std::size_t mostRows(std::size_t /*rows*/) const override { return features().width() <= 50 ? 100'000 : 10'000; }

  std::unique_ptr<Scorer> makeScorer() const override { return robustDistance(100, 1e-7); }
};

template StepType defineStep<MahalanobisDetector>();

}  // namespace tw
