#include "models/imputers/chained_forests.hpp"
#include "steps/impute/chained.hpp"

namespace tw {

struct ImputeForest : ChainedImputer {
  static constexpr StepInfo info{
      .name = "impute.forest",
      .title = "Fill with random forests",
      .help =
          "Predicts missing numbers and categories from the other columns with random forests, in rounds. It "
          "finds curves and thresholds that a regression misses, and takes longer.",
      .keywords = "missing, missforest, trees, iterative, predict, impute",
      .example = R"({ "columns": ["age", "city"], "trees": 20 })",
      .reference = "missForest; scikit-learn IterativeImputer with RandomForestRegressor",
      .differences =
          "Trees cut binned features at partly random places. On a large table each grows on a sample, so "
          "that all of the forests have about 400,000 leaves. Whole numbers stay whole, and text is "
          "filled from its 50 commonest labels.",
      .takes = {.types = types::number | types::text | types::boolean, .byDefault = ByDefault::predictors},
      .stateHolds = Holds::values,
  };

  std::uint32_t trees = 50;
  std::uint32_t rounds = 4;
  ChainedForests models;

  void methodOptions(Options& option) override {
    option("trees", trees, "The trees in each column's forest.").between(1, 500);
    option("rounds", rounds, "How many times each column is predicted anew from the others.").between(1, 20);
    PredictingImputer::methodOptions(option);
  }

  LabelsAs labelsAs() const override { return LabelsAs::codes; }

  void learnModels(Matrix cells, const Run& run) override {
    models = ChainedForests(chain(), std::move(cells), {.trees = trees, .rounds = rounds, .seed = run.seed()});
  }

  void modelState(Archive& archive) override {
    archive("models", models);
    archive.require(models.fits(chain()), "forests of its columns");
  }

  void fillGaps(Matrix& cells) const override { models.fill(chain(), cells); }

  std::string method() const override { return say("random forests on {}", counted(predictors.size(), "column")); }
};

template StepType defineStep<ImputeForest>();

}  // namespace tw
