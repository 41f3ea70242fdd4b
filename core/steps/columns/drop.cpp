#include "steps/listing.hpp"
#include "steps/step.hpp"

namespace tw {

struct DropColumns : Step {
  static constexpr StepInfo info{
      .name = "columns.drop",
      .title = "Drop columns",
      .help = "Removes the columns. A new table may lack them.",
      .keywords = "delete, remove, exclude",
      .example = R"({"columns": ["id", "name"]})",
      .takes = {.byDefault = ByDefault::required, .target = TargetUse::likeAnyOther},
      .needs = Needs::nothing,
      .learns = false,
  };

  Table apply(const Table& table, Run& run) const override {
    TableEdit edit(table);
    std::vector<std::string> dropped;
    for (const std::string& name : columns) {
      if (!table.find(name)) continue;
      edit.drop(name);
      dropped.push_back(name);
    }
    run.summarise("Dropped {}.", listedColumns(dropped));
    return std::move(edit).finish();
  }
};

template StepType defineStep<DropColumns>();

}  // namespace tw
