#include <algorithm>

#include "models/quantile_map.hpp"
#include "stats/normal.hpp"
#include "steps/scale/mapping.hpp"

namespace tw {

struct QuantileTransform : MappingStep {
  static constexpr StepInfo info{
      .name = "transform.quantile",
      .title = "Replace by rank",
      .help =
          "Replaces each value by the share of values below it, or by the point of a normal distribution with that "
          "share. It tames any skew and any outlier, but keeps only the order. New values beyond those seen get "
          "the ends.",
      .keywords = "percentile, rank gauss, uniform, normal, ecdf",
      .example = R"({"columns": ["income"], "distribution": "normal"})",
      .reference = "scikit-learn QuantileTransformer",
      .differences = "It learns from every row, and not from a sample of 10,000. Values under 1e-7 apart stay apart.",
      .takes = numberColumns,
      .inverts = true,
      .stateHolds = Holds::values,
  };

  enum class Shape : std::uint8_t { uniform, normal };
  friend constexpr auto namesOf(Shape) { return std::to_array<std::string_view>({"uniform", "normal"}); }

  /// The share that stands for the ends of a normal distribution, as in scikit-learn: about 5.2 deviations out.
  static constexpr double leastShare = 1e-7;

  Shape shape = Shape::uniform;
  std::uint32_t quantiles = 1000;
  std::vector<QuantileMap> maps;

  void options(Options& option) override {
    option("distribution", shape, "How the results are spread: evenly from 0 to 1, or as a standard normal.");
    option("quantiles", quantiles, "The most quantiles to keep of each column.").between(2, 100'000);
  }

  void state(Archive& archive) override {
    archive("quantiles", maps);
    archive.require(maps.size() == columns.size(), "quantiles for each column");
  }

  void learn(const Table& table, Run& /*run*/) override {
    maps.resize(columns.size());
    const std::size_t count = std::clamp<std::size_t>(table.rowCount(), 2, quantiles);
    forEachColumn(columns.size(), table.rowCount(),
                  [&](std::size_t index) { maps[index] = QuantileMap(Tally(table[columns[index]]), count); });
  }

  void forward(std::size_t index, std::span<double> values) const override {
    maps[index].toShares(values);
    if (shape == Shape::uniform) return;
    for (double& value : values) value = normalQuantile(std::clamp(value, leastShare, 1 - leastShare));
  }

  void backward(std::size_t index, std::span<double> values) const override {
    if (shape == Shape::normal) {
      for (double& value : values) {
        const double share = normalShare(value);
        value = std::min(share, 1 - share) < 1.001 * leastShare ? std::round(share) : share;
      }
    }
    maps[index].fromShares(values);
  }

  std::string summary(const std::string& names) const override {
    return say("Spread {} by rank over a {} distribution.", names, nameOf(shape));
  }

  Domain domain() const override { return {.fault = "cannot be ranked, as the column had no values at fit"}; }
};

template StepType defineStep<QuantileTransform>();

}  // namespace tw
