#include <algorithm>

#include "steps/sample/subset.hpp"

namespace tw {

struct StratifiedSample : SubsetSampler {
  static constexpr StepInfo info{
      .name = "sample.stratified",
      .title = "Take a stratified sample",
      .help =
          "Keeps a count or a fraction of the rows, such that each value of the columns, or else of the target, "
          "keeps its share.",
      .keywords = "subset, subsample, proportional, strata, classes, draw",
      .example = R"({ "fraction": 0.5 })",
      .reference = "pandas groupby and sample",
      .differences =
          "The total is exact, and a rare stratum keeps at least one row where the total allows. Missing "
          "is a value like any other, and rows keep their order.",
      .takes = {.byDefault = ByDefault::none},
      .scope = Scope::fitOnly,
  };

  std::optional<std::string> target;

  void options(Options& option) override {
    SubsetSampler::options(option);
    option("target", target, "The column of classes. With no columns either, it is the recipe's target.").column();
  }

  std::vector<std::string> strataOf(const Table& table) const override {
    std::vector<std::string> names = columns.names();
    if (target && std::ranges::count(names, *target) == 0) names.push_back(*target);
    if (!names.empty()) return names;
    if (table.target() == nullptr) {
      fail(Fault::badOption, "it needs to know whose shares to keep. Give columns or a target.");
    }
    return {table.target()->name};
  }
};

template StepType defineStep<StratifiedSample>();

}  // namespace tw
