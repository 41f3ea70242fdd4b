#include "steps/sample/synthesis.hpp"

namespace tw {

struct Adasyn : Synthesiser {
  static constexpr StepInfo info{
      .name = "sample.adasyn",
      .title = "Balance where it is hardest (ADASYN)",
      .help = "Like SMOTE, but starts from a row the more often, the more of its nearest rows are of other classes.",
      .keywords = "oversample, synthetic, adaptive, border, imbalanced, classes, minority",
      .reference = "imbalanced-learn ADASYN",
      .differences =
          "As for sample.smote. Classes reach the ratio exactly, and one that no other class comes near "
          "gets plain SMOTE, with a notice.",
      .takes = noColumns,
      .scope = Scope::fitOnly,
  };

  std::size_t judgeCount() const override { return k; }

  double weight(std::size_t strangers, std::size_t /*judges*/) const override { return static_cast<double>(strangers); }
};

template StepType defineStep<Adasyn>();

}  // namespace tw
