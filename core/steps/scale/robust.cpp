#include "stats/quantiles.hpp"
#include "steps/scale/scaler.hpp"

namespace tw {

struct RobustScale : Scaler {
  static constexpr StepInfo info{
      .name = "scale.robust",
      .title = "Scale by median and IQR",
      .help = "Like standardising, but a few extreme values do not set the scale.",
      .keywords = "normalise, normalize, interquartile, outliers",
      .example = R"({"columns": ["income", "spend"]})",
      .reference = "scikit-learn RobustScaler",
      .takes = numberColumns,
      .inverts = true,
      .stateHolds = Holds::statistics,
  };

  double lower = 0.25;
  double upper = 0.75;

  void options(Options& option) override {
    option("lower", lower, "The quantile where the spread starts.").between(0, 0.5);
    option("upper", upper, "The quantile where it ends.").between(0.5, 1);
  }

  Extent measure(const Field& field) const override {
    const std::vector<double> found = quantiles(field.cells, {lower, 0.5, upper});
    return {.centre = found[1], .low = found[0], .high = found[2]};
  }

  std::string summary(const std::string& names) const override {
    return say("Scaled {} to a median of 0 and a spread of 1 between the quantiles {} and {}.", names, lower, upper);
  }
};

template StepType defineStep<RobustScale>();

}  // namespace tw
