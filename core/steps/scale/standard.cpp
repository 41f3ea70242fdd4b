#include "steps/scale/scaler.hpp"

namespace tw {

struct StandardScale : Scaler {
  static constexpr StepInfo info{
      .name = "scale.standard",
      .title = "Standardise",
      .help =
          "Subtracts the mean and divides by the deviation, so that units no longer matter. The usual choice "
          "before a linear model or a neural network. A constant column gives zeros.",
      .keywords = "standardize, z-score, normalise, normalize, centre, center, unit variance",
      .example = R"({"columns": ["age", "income"]})",
      .reference = "scikit-learn StandardScaler",
      .differences = "Values near the smallest and the largest double are scaled like any others.",
      .takes = numberColumns,
      .inverts = true,
      .stateHolds = Holds::statistics,
  };

  Extent measure(const Field& field) const override {
    const Moments moments = momentsOf(field.cells);
    return {.centre = moments.mean, .high = moments.deviation};
  }

  std::string summary(const std::string& names) const override {
    return say("Scaled {} to a mean of 0 and a deviation of 1.", names);
  }
};

template StepType defineStep<StandardScale>();

}  // namespace tw
