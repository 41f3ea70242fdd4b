#include <algorithm>
#include <cmath>

#include "steps/sample/classes.hpp"

namespace tw {

struct UnderSample : RatioBalancer {
  static constexpr StepInfo info{
      .name = "sample.under",
      .title = "Balance by removing rows",
      .help = "Keeps a random part of each larger class. It suits tables with rows to spare.",
      .keywords = "undersample, downsample, imbalanced, classes, majority",
      .example = R"({ "ratio": 0.5 })",
      .reference = "imbalanced-learn RandomUnderSampler",
      .differences = "Rows keep their order, and a class's new size is rounded, not cut off.",
      .takes = noColumns,
      .scope = Scope::fitOnly,
  };

  Table balance(const Table& table, const Classes& classes, Run& run) const override {
    const double most = std::round(static_cast<double>(classes[classes.smallest()].size()) / ratio);
    std::vector<bool> isRemoved(table.rowCount());
    std::vector<std::size_t> removed(classes.size());
    for (std::size_t index = 0; index < classes.size(); ++index) {
      const std::span<const Row> rows = classes[index];
      removed[index] = static_cast<std::size_t>(std::max(static_cast<double>(rows.size()) - most, 0.0));
      for (const Row place : run.random(index).choose(removed[index], rows.size())) isRemoved[rows[place]] = true;
    }
    std::vector<Row> kept = rowRange(0, table.rowCount());
    const std::size_t count = std::erase_if(kept, [&](Row row) -> bool { return isRemoved[row]; });
    run.summarise("Removed {} from {}.", counted(count, "row"), classesIn(classes, removed));
    return run.keepOnly(table, std::move(kept));
  }
};

template StepType defineStep<UnderSample>();

}  // namespace tw
