#include "models/imputers/chained_ridge.hpp"
#include "steps/impute/chained.hpp"

namespace tw {

struct ImputeRegression : ChainedImputer {
  static constexpr StepInfo info{
      .name = "impute.regression",
      .title = "Fill by regression",
      .help =
          "Predicts missing numbers from the other columns with Bayesian ridge regressions, in rounds until they "
          "settle. It suits columns that rise and fall together.",
      .keywords = "missing, iterative, mice, chained equations, linear, predict, impute",
      .example = R"({ "columns": ["age", "income"] })",
      .reference = "scikit-learn IterativeImputer",
      .differences =
          "It standardises the columns first and takes categories as predictors. Values stay within the "
          "range seen, and whole numbers stay whole. A column is predicted from at most the 64 most "
          "correlated with it.",
      .takes = {.types = types::number | types::boolean, .byDefault = ByDefault::predictors},
      .stateHolds = Holds::values,
  };

  std::uint32_t rounds = 10;
  ChainedRidge models;

  void methodOptions(Options& option) override {
    option("rounds", rounds, "The most times that each column is predicted anew from the others.").between(1, 100);
    PredictingImputer::methodOptions(option);
  }

  LabelsAs labelsAs() const override { return LabelsAs::indicators; }

  void learnModels(Matrix cells, const Run& /*run*/) override {
    models = ChainedRidge(chain(), std::move(cells), rounds);
  }

  void modelState(Archive& archive) override {
    archive("models", models);
    archive.require(models.fits(chain()), "models of its columns");
  }

  void fillGaps(Matrix& cells) const override { models.fill(chain(), cells); }

  std::string method() const override { return say("a regression on {}", counted(predictors.size(), "column")); }
};

template StepType defineStep<ImputeRegression>();

}  // namespace tw
