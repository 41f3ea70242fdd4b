#include "stats/moments.hpp"
#include "steps/outliers/rule.hpp"

namespace tw {

struct ZScoreRule : Rule {
  static constexpr StepInfo info{
      .name = "outliers.zScore",
      .title = "Find outliers by z-score",
      .help =
          "Finds the values many standard deviations from the mean. It suits bell-shaped columns with few outliers, "
          "since they widen the deviation themselves.",
      .keywords = "standard deviation, three sigma, gaussian, normal, standard score",
      .example = R"({"columns": ["income"]})",
      .reference = "scipy zscore",
      .takes = ruleColumns,
      .stateHolds = Holds::values,
  };

  double threshold = 3;

  void ownOptions(Options& option) override {
    option("threshold", threshold, "How many standard deviations from the mean a value may lie.").above(0);
  }

  std::optional<Fences> fencesOf(const Column& cells) const override {
    const Moments moments = momentsOf(cells);
    const double reach = threshold * moments.deviation;
    return Fences{.low = moments.mean - reach, .high = moments.mean + reach};
  }

  /// No z-score among n values passes the root of n - 1 (Samuelson's inequality).
  void warn(const std::string& name, std::size_t count, Run& run) const override {
    const double largest = std::sqrt(static_cast<double>(count - 1));
    if (largest > threshold) return;
    run.notice("sample_too_small", name,
               "Among {} of {}, no z-score can pass {}, let alone {}. Use outliers.mad for so few.",
               counted(count, "value"), name, rounded(largest), rounded(threshold));
  }
};

template StepType defineStep<ZScoreRule>();

}  // namespace tw
