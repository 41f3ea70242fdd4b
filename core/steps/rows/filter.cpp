#include "steps/step_formula.hpp"

namespace tw {

struct FilterRows : Step {
  static constexpr StepInfo info{
      .name = "rows.filter",
      .title = "Filter rows",
      .help = "Keeps the rows where a formula is true. A row where it is missing goes, and is counted.",
      .keywords = "where, select rows, condition, query, subset, delete rows",
      .example = R"({"formula": "age >= 25 and plan != \"basic\""})",
      .takes = {.byDefault = ByDefault::unused},
      .learns = false,
      .optionsHold = Holds::values,
  };

  std::string source;
  StepFormula formula;

  void options(Options& option) override {
    option("formula", source, "True for the rows to keep, such as age >= 18.").formula().required();
  }

  void state(Archive& archive) override { formula.state(source, archive); }

  void learn(const Table& table, Run& run) override { formula.learn(source, table, run); }

  Table apply(const Table& table, Run& run) const override {
    if (formula.readsStandIn(table)) {
      run.summarise("Kept every row, since the formula needs the target and this table has none.");
      return table;
    }
    const Column verdicts = formula.test(table, run);
    const Table result = run.keepOnly(table, rowsWhereTrue(verdicts));
    if (verdicts.missingCount() > 0 && !run.keepsRows()) {
      run.notice("undecided_rows", "", "Removed {} where the formula is missing. isMissing() can keep them.",
                 counted(verdicts.missingCount(), "row"));
    }
    run.summarise("Kept {} and removed {}.", counted(result.rowCount(), "row"),
                  rounded(static_cast<double>(table.rowCount() - result.rowCount())));
    return result;
  }
};

template StepType defineStep<FilterRows>();

}  // namespace tw
