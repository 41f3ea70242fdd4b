#include "steps/outliers/rule.hpp"

namespace tw {

struct BoundsRule : Rule {
  static constexpr StepInfo info{
      .name = "outliers.bounds",
      .title = "Find values outside given bounds",
      .help =
          "For columns whose possible values you know, such as an age from 0 to 120. The bounds are the same in "
          "every group.",
      .keywords = "range, valid, limits, clip, clamp, minimum, maximum, impossible",
      .example = R"({"columns": ["age"], "min": 0, "max": 120, "action": "missing"})",
      .reference = "numpy clip",
      .takes = ruleColumns,
      .learns = false,
  };

  std::optional<double> min;
  std::optional<double> max;
  std::optional<double> capLow;
  std::optional<double> capHigh;

  void ownOptions(Options& option) override {
    option("min", min, "The lowest value allowed.");
    option("max", max, "The highest value allowed.");
    option("capLow", capLow, "What capping puts in the place of a value that is too low. By default, min.");
    option("capHigh", capHigh, "What capping puts in the place of a value that is too high. By default, max.");
  }

  bool learnsFences() const override { return false; }

  std::optional<Fences> fencesOf(const Column& /*cells*/) const override {
    if (!min && !max) fail(Fault::badOption, R"(there are no bounds. Give "min", "max" or both.)");
    const Fences fences{.low = min.value_or(Fences().low), .high = max.value_or(Fences().high)};
    if (fences.low > fences.high) {
      fail(Fault::badOption, R"("min" is {}, and must not be above "max", {}.)", fences.low, fences.high);
    }
    return fences;
  }

  Fences caps(Fences fences) const override {
    return {.low = capLow.value_or(fences.low), .high = capHigh.value_or(fences.high)};
  }
};

template StepType defineStep<BoundsRule>();

}  // namespace tw
