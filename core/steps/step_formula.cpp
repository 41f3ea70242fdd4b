#include "steps/step_formula.hpp"

#include <algorithm>

namespace tw {
namespace {

Column reported(const Evaluation& result, const Table& table, Run& run) {
  for (const Undefined& lost : result.undefined) {
    run.notice("formula_undefined", "", "The formula has no value in {}, because of {}. The first is on {}.",
               counted(lost.count, "row"), lost.cause, table.lineage().place(lost.first));
  }
  return result.cells;
}

}  // namespace

void StepFormula::learn(const std::string& source, const Table& table, Run& run) {
  formula_ = Formula(source);
  formula_.check(table);
  for (const std::string& name : formula_.columns()) run.reads(table, name);
}

void StepFormula::state(const std::string& source, const Archive& archive) {
  if (archive.loads()) formula_ = Formula(source);
}

Column StepFormula::evaluate(const Table& table, Run& run) const {
  return reported(formula_.evaluate(table), table, run);
}

Column StepFormula::test(const Table& table, Run& run) const { return reported(formula_.test(table), table, run); }

bool StepFormula::readsStandIn(const Table& table) const {
  return std::ranges::any_of(formula_.columns(), [&](const std::string& name) { return table.field(name).standIn; });
}

}  // namespace tw
