#include "steps/sample/synthesis.hpp"

namespace tw {

struct BorderlineSmote : Synthesiser {
  static constexpr StepInfo info{
      .name = "sample.borderlineSmote",
      .title = "Balance at the border (Borderline-SMOTE)",
      .help =
          "Like SMOTE, but starts only from rows in danger: those of whose nearest rows at least half, but not "
          "all, are of other classes.",
      .keywords = "oversample, synthetic, border, danger, imbalanced, classes, minority",
      .reference = "imbalanced-learn BorderlineSMOTE",
      .differences = "As for sample.smote. A class with no row in danger gets plain SMOTE, with a notice.",
      .takes = noColumns,
      .scope = Scope::fitOnly,
  };

  std::uint32_t m = 10;

  void options(Options& option) override {
    Synthesiser::options(option);
    option("m", m, "How many nearest rows, of any class, tell whether a row is in danger.").between(2, 100);
  }

  std::size_t judgeCount() const override { return m; }

  double weight(std::size_t strangers, std::size_t judges) const override {
    return 2 * strangers >= judges && strangers < judges ? 1 : 0;
  }
};

template StepType defineStep<BorderlineSmote>();

}  // namespace tw
