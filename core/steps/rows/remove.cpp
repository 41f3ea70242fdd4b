#include <algorithm>

#include "steps/step.hpp"
#include "steps/values/row_mark.hpp"

namespace tw {

struct RemoveRow : Step {
  static constexpr StepInfo info{
      .name = "rows.remove",
      .title = "Remove one row",
      .help =
          "Removes one row of the file, whatever earlier steps do to it. Any other file skips the step, with a notice.",
      .keywords = "delete row, drop row, exclude",
      .example = R"({"row": 0})",
      .takes = {.byDefault = ByDefault::unused},
      .needs = Needs::nothing,
      .learns = false,
  };

  RowMark mark;

  void options(Options& option) override { mark.options(option); }

  void learn(const Table& table, Run& /*run*/) override { mark.learn(table); }

  Table apply(const Table& table, Run& run) const override {
    const std::vector<Row> rows = mark.find(table);
    if (rows.empty()) run.notice("edit_skipped", "", "Skipped the removal of a row. {}", mark.absence(table));
    const Table result = run.keepOnly(table, rowsExcept(table.rowCount(), rows));
    run.summarise("Removed {}.", result.rowCount() < table.rowCount() ? table.lineage().place(rows.front()) : "no row");
    return result;
  }
};

template StepType defineStep<RemoveRow>();

}  // namespace tw
