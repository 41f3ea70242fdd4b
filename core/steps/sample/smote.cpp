#include "steps/sample/synthesis.hpp"

namespace tw {

struct Smote : Synthesiser {
  static constexpr StepInfo info{
      .name = "sample.smote",
      .title = "Balance with made-up rows (SMOTE)",
      .help =
          "Adds rows to each smaller class, at the end, each on the line between a real row and a near one of "
          "its class. Whole numbers stay whole, and categories come from the nearer of the two.",
      .keywords = "oversample, synthetic, smotenc, imbalanced, classes, minority",
      .example = R"({ "using": ["age", "income", "visits"] })",
      .reference = "imbalanced-learn SMOTE and SMOTENC",
      .differences =
          "It standardises the columns unless scale is false, takes missing cells and tiny classes, and "
          "starts from every row equally often. A row's categories all come from one real row, so that no "
          "impossible combination arises.",
      .takes = noColumns,
      .scope = Scope::fitOnly,
  };
};

template StepType defineStep<Smote>();

}  // namespace tw
