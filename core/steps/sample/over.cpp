#include "steps/sample/classes.hpp"

namespace tw {

struct OverSample : RatioBalancer {
  static constexpr StepInfo info{
      .name = "sample.over",
      .title = "Balance by repeating rows",
      .help = "Adds copies of random rows of each smaller class, at the end. It loses no row and invents no value.",
      .keywords = "oversample, upsample, imbalanced, classes, minority",
      .example = R"({ "ratio": 0.8 })",
      .reference = "imbalanced-learn RandomOverSampler",
      .differences = "A class's new size is rounded, not cut off.",
      .takes = noColumns,
      .scope = Scope::fitOnly,
  };

  Table balance(const Table& table, const Classes& classes, Run& run) const override {
    const std::vector<std::size_t> lacking = shortfalls(table, classes, bytesPerSelectedRow);
    std::vector<Row> rows = rowRange(0, table.rowCount());
    for (std::size_t index = 0; index < classes.size(); ++index) {
      const std::span<const Row> members = classes[index];
      Random random = run.random(index);
      for (std::size_t i = 0; i < lacking[index]; ++i) rows.push_back(members[random.below(members.size())]);
    }
    run.summarise("Added {} to {}.", counted(rows.size() - table.rowCount(), "repeated row"),
                  classesIn(classes, lacking));
    return table.take(std::move(rows));
  }
};

template StepType defineStep<OverSample>();

}  // namespace tw
