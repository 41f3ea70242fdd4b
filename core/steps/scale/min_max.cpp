#include <cmath>

#include "steps/scale/scaler.hpp"

namespace tw {

struct MinMaxScale : Scaler {
  static constexpr StepInfo info{
      .name = "scale.minMax",
      .title = "Scale to a range",
      .help =
          "Takes the smallest value to 0 and the largest to 1, or to another range. One extreme value squeezes "
          "the rest, so treat outliers first. New values beyond those seen fall outside the range.",
      .keywords = "normalise, normalize, rescale, min-max, 0 to 1",
      .example = R"({"columns": ["age"], "min": 0, "max": 120})",
      .reference = "scikit-learn MinMaxScaler",
      .differences = "A range of under 1e-15 is scaled like any other, and not taken for a constant.",
      .takes = numberColumns,
      .inverts = true,
      .stateHolds = Holds::statistics,
  };

  std::vector<double> range{0, 1};
  std::optional<double> min;
  std::optional<double> max;

  void options(Options& option) override {
    option("range", range, "What the smallest and the largest value become.").length(2);
    option("min", min, "The smallest permissible value, in place of the smallest seen.");
    option("max", max, "The largest permissible value, in place of the largest seen.");
  }

  void learn(const Table& table, Run& run) override {
    if (range[0] >= range[1] || std::isinf(range[1] - range[0])) {
      fail(Fault::badOption, "range must go from a smaller number to a larger, such as [0, 1].");
    }
    if (min && max && *min >= *max) fail(Fault::badOption, "min must be below max.");
    Scaler::learn(table, run);
    for (Affine& scale : scales) scale = scale.onto(range[0], range[1]);
    if (min || max) noteValuesBeyondLimits(table, run);
  }

  void noteValuesBeyondLimits(const Table& table, Run& run) const {
    for (const std::string& name : columns) {
      const Extremes seen = extremesOf(table[name]);
      if (!(seen.min < min.value_or(seen.min) || seen.max > max.value_or(seen.max))) continue;
      run.notice("beyond_limits", name,
                 "{} goes from {} to {}, past min or max, so some results lie outside the range.", name,
                 rounded(seen.min), rounded(seen.max));
    }
  }

  Extent measure(const Field& field) const override {
    const Extremes seen = extremesOf(field.cells);
    const double low = min.value_or(seen.min);
    const double high = max.value_or(seen.max);
    if (low > high) {
      fail(Fault::badOption, "every value of column {} is {}. Give both min and max, or neither.", inQuotes(field.name),
           min ? "below min" : "above max");
    }
    return {.centre = low, .low = low, .high = high};
  }

  std::string summary(const std::string& names) const override {
    return say("Scaled {} to the range {} to {}.", names, rounded(range[0]), rounded(range[1]));
  }
};

template StepType defineStep<MinMaxScale>();

}  // namespace tw
