#include <algorithm>

#include "steps/scale/scaler.hpp"

namespace tw {

struct MaxAbsScale : Scaler {
  static constexpr StepInfo info{
      .name = "scale.maxAbs",
      .title = "Scale by the largest size",
      .help = "Divides by the value furthest from zero, so that results lie from -1 to 1. Zeros and signs stay.",
      .keywords = "normalise, normalize, absolute, sparse",
      .example = R"({"columns": ["visits"]})",
      .reference = "scikit-learn MaxAbsScaler",
      .takes = numberColumns,
      .inverts = true,
      .stateHolds = Holds::statistics,
  };

  Extent measure(const Field& field) const override {
    const Extremes seen = extremesOf(field.cells);
    return {.high = std::max(-seen.min, seen.max)};
  }

  std::string summary(const std::string& names) const override {
    return say("Divided {} by the value furthest from zero.", names);
  }
};

template StepType defineStep<MaxAbsScale>();

}  // namespace tw
