#include <algorithm>

#include "models/detectors/smo.hpp"
#include "stats/quantiles.hpp"
#include "steps/outliers/detector.hpp"

namespace tw {

struct SvmDetector : Detector {
  static constexpr StepInfo info{
      .name = "outliers.oneClassSvm",
      .title = "Find strange rows with a One-Class SVM",
      .help =
          "Draws a smooth boundary around most of the rows, and scores a row by how far outside it lies. It suits "
          "judging new rows against a clean table.",
      .keywords = "support vector machine, novelty detection, anomaly detection, RBF kernel",
      .example = R"({"nu": 0.05})",
      .reference = "scikit-learn OneClassSVM",
      .differences =
          "The score is minus its decision_function. Past 50,000 rows it learns from a random sample of that many.",
      .takes = predictorColumns,
      .stateHolds = Holds::rows,
  };

  static constexpr std::size_t exactRows = 50'000;

  double nu = 0.03;
  std::optional<double> gamma;
  std::optional<std::size_t> sampleSize;

  void ownOptions(Options& option) override {
    option("nu", nu, "About the share of the rows that are left outside the boundary.").above(0).atMost(1);
    option("gamma", gamma, "Higher values make the boundary hug the rows. By default, 1 ÷ the columns.")
        .between(1e-30, 1e30);
    option("scale", scale, "Standardise the numbers first, so that units do not matter.");
    sampleOption(option, sampleSize);
  }

  std::size_t mostRows(std::size_t /*rows*/) const override { return sampleSize.value_or(exactRows); }

  /// In many columns most support vectors lie on the boundary, and rounding alone would put half of them outside it.
  std::optional<double> ownBoundary(std::span<const double> scores) const override {
    return std::clamp(quantiles(scores, {1 - nu}).front(), 0.0, Violation::tolerance);
  }

  std::unique_ptr<Scorer> makeScorer() const override {
    return oneClassSvm(nu, gamma.value_or(1 / static_cast<double>(features().size())));
  }
};

template StepType defineStep<SvmDetector>();

}  // namespace tw
