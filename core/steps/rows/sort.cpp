#include "stats/sort_rows.hpp"
#include "steps/listing.hpp"
#include "steps/step.hpp"

namespace tw {

struct SortRows : Step {
  static constexpr StepInfo info{
      .name = "rows.sort",
      .title = "Sort rows",
      .help =
          "Orders the rows by the first column, and settles ties by the next. Equal rows keep their order, text "
          "sorts by code point, and missing cells come last.",
      .keywords = "order, arrange, rank, ascending, descending",
      .example = R"({"columns": ["city", "age"]})",
      .reference = "pandas sort_values(kind='stable')",
      .takes = {.target = TargetUse::likeAnyOther},
      .needs = Needs::anyTypes,
      .scope = Scope::table,
      .learns = false,
  };

  bool descending = false;

  void options(Options& option) override { option("descending", descending, "Put the largest first."); }

  Table apply(const Table& table, Run& run) const override {
    std::vector<SortKey> keys;
    for (const std::string& name : columns) keys.push_back({table[name], descending});
    run.summarise("Sorted the rows by {}{}.", listedColumns(columns.names()), descending ? ", largest first" : "");
    return keys.empty() ? table : table.take(sortRows(keys, table.rowCount()));
  }
};

template StepType defineStep<SortRows>();

}  // namespace tw
