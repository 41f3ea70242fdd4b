#include "steps/sample/subset.hpp"

namespace tw {

struct RandomSample : SubsetSampler {
  static constexpr StepInfo info{
      .name = "sample.random",
      .title = "Take a random sample",
      .help = "Keeps a count or a fraction of the rows, each as likely as any other.",
      .keywords = "subset, subsample, bootstrap, fewer rows, draw",
      .example = R"({ "fraction": 0.5 })",
      .reference = "pandas sample",
      .differences = "Rows keep their order.",
      .takes = noColumns,
      .scope = Scope::fitOnly,
  };
};

template StepType defineStep<RandomSample>();

}  // namespace tw
