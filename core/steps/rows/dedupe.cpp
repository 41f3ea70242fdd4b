#include "steps/step.hpp"
#include "table/equal_rows.hpp"

namespace tw {

struct Dedupe : Step {
  static constexpr StepInfo info{
      .name = "rows.dedupe",
      .title = "Remove duplicate rows",
      .help = "Keeps one of the rows that have the same values in the columns. Missing equals missing.",
      .keywords = "duplicates, unique, distinct, repeated, deduplicate",
      .reference = "pandas drop_duplicates",
      .takes = {.target = TargetUse::likeAnyOther},
      .needs = Needs::anyTypes,
      .scope = Scope::table,
      .learns = false,
  };

  enum class Keep : std::uint8_t { first, last };
  friend constexpr auto namesOf(Keep) { return std::to_array<std::string_view>({"first", "last"}); }

  Keep keep = Keep::first;

  void options(Options& option) override { option("keep", keep, "Which of the equal rows stays."); }

  Table apply(const Table& table, Run& run) const override {
    const Table result = columns.empty() ? table : run.keepOnly(table, keptRows(table));
    run.summarise("Removed {}.", counted(table.rowCount() - result.rowCount(), "duplicate row"));
    return result;
  }

  std::vector<Row> keptRows(const Table& table) const {
    std::vector<Row> leaders = firstEqualRows(table.columns(columns.names()), table.rowCount());
    if (keep == Keep::last) {
      std::vector<Row> last(leaders.size());
      for (Row row = 0; row < leaders.size(); ++row) last[leaders[row]] = row;
      for (Row& leader : leaders) leader = last[leader];
    }
    std::size_t kept = 0;
    for (Row row = 0; row < leaders.size(); ++row) {
      if (leaders[row] == row) leaders[kept++] = row;
    }
    leaders.resize(kept);
    return leaders;
  }
};

template StepType defineStep<Dedupe>();

}  // namespace tw
