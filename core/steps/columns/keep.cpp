#include "steps/listing.hpp"
#include "steps/step.hpp"

namespace tw {

struct KeepColumns : Step {
  static constexpr StepInfo info{
      .name = "columns.keep",
      .title = "Keep and order columns",
      .help = "Keeps only these columns, in the order given.",
      .keywords = "select, choose, reorder, move, arrange",
      .example = R"({"columns": ["age", "city", "churned"]})",
      .takes = {.byDefault = ByDefault::required, .target = TargetUse::likeAnyOther},
      .needs = Needs::anyTypes,
      .learns = false,
  };

  Table apply(const Table& table, Run& run) const override {
    std::vector<Field> kept;
    for (const std::string& name : columns) kept.push_back(table.field(name));
    run.summarise("Kept {}.", listedColumns(columns.names()));
    return table.withFields(std::move(kept));
  }
};

template StepType defineStep<KeepColumns>();

}  // namespace tw
