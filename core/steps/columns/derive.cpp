#include "steps/step_formula.hpp"

namespace tw {

struct Derive : Step {
  static constexpr StepInfo info{
      .name = "columns.derive",
      .title = "Compute a column",
      .help =
          "Adds a column from a formula. Where a cell that it needs is missing, or it divides by zero, the result "
          "is missing.",
      .keywords = "formula, calculate, new column, expression, mutate, feature",
      .example = R"({"name": "spend_per_visit", "formula": "spend / visits"})",
      .takes = {.byDefault = ByDefault::unused},
      .learns = false,
      .optionsHold = Holds::values,
  };

  std::string name;
  std::string source;
  bool replace = false;
  StepFormula formula;
  std::string newName;

  void options(Options& option) override {
    option("name", name, "The name of the new column.").required();
    option("formula", source, "Its value, such as `Selling cost` - `Purchasing cost`.").formula().required();
    option("replace", replace, "Overwrite a column of that name, where the new one would otherwise get a suffix.");
  }

  void state(Archive& archive) override {
    archive("name", newName);
    formula.state(source, archive);
  }

  void learn(const Table& table, Run& run) override {
    if (name.empty()) fail(Fault::badOption, R"(the option "name" is empty. Give the new column a name.)");
    formula.learn(source, table, run);
    newName = replace ? name : FreshNames(table).claim(name);
    if (newName == name) return;
    run.notice("name_taken", name, "There is a column {} already, so the new one is {}. Set replace to overwrite it.",
               name, newName);
  }

  Table apply(const Table& table, Run& run) const override {
    const Column cells = formula.evaluate(table, run);
    TableEdit edit(table);
    if (replace && table.find(newName)) {
      edit.set(newName, cells);
      run.changed(cells.size());
    } else {
      edit.append({.name = newName, .cells = cells, .standIn = formula.readsStandIn(table)});
    }
    run.summarise("Computed {} as {}.", newName, source.size() <= 200 ? source : inQuotes(source));
    return std::move(edit).finish();
  }
};

template StepType defineStep<Derive>();

}  // namespace tw
