#include <algorithm>

#include "models/power_curve.hpp"
#include "steps/scale/mapping.hpp"

namespace tw {

struct PowerTransform : MappingStep {
  static constexpr StepInfo info{
      .name = "transform.power",
      .title = "Reduce skew with a power",
      .help =
          "Finds the power that makes each column most like a normal sample, and standardises the result. "
          "Yeo-Johnson takes any numbers, and Box-Cox only those above zero.",
      .keywords = "yeo-johnson, box-cox, skewed, gaussian, normalise, symmetric",
      .example = R"({"columns": ["income", "spend"]})",
      .reference = "scikit-learn StandardScaler, then PowerTransformer",
      .differences =
          "Yeo-Johnson standardises first, so that large values such as years do not collapse into one. "
          "Box-Cox is PowerTransformer alone.",
      .takes = numberColumns,
      .inverts = true,
      .stateHolds = Holds::statistics,
  };

  PowerMethod method = PowerMethod::yeoJohnson;
  std::vector<PowerCurve> curves;

  void options(Options& option) override { option("method", method, "The family of powers."); }

  void state(Archive& archive) override {
    archive("curves", curves);
    archive.require(curves.size() == columns.size(), "a curve for each column");
  }

  void learn(const Table& table, Run& /*run*/) override {
    curves.resize(columns.size());
    forEachColumn(columns.size(), table.rowCount(), [&](std::size_t index) {
      std::vector<double> values = table[columns[index]].known();
      // Applying the curve reports these, with their lines.
      if (method == PowerMethod::boxCox) std::erase_if(values, [](double value) { return value <= 0; });
      curves[index] = PowerCurve(std::move(values), method);
    });
  }

  void forward(std::size_t index, std::span<double> values) const override { curves[index].apply(values); }
  void backward(std::size_t index, std::span<double> values) const override { curves[index].undo(values); }

  std::string summary(const std::string& names) const override {
    return say("Reduced the skew of {} with a {} power.", names,
               method == PowerMethod::boxCox ? "Box-Cox" : "Yeo-Johnson");
  }

  Domain domain() const override {
    if (method != PowerMethod::boxCox) return {};
    return {.fault = "Box-Cox cannot take", .wayOut = "It takes values above zero: use the method yeo-johnson."};
  }
};

template StepType defineStep<PowerTransform>();

}  // namespace tw
