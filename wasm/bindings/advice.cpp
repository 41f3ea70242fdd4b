// Advice, and the pieces from which a page makes cleaning steps.

#include "advice/advise.hpp"
#include "advice/spellings.hpp"
#include "base/json_value.hpp"
#include "call.hpp"
#include "formula/quote.hpp"
#include "steps/run.hpp"
#include "steps/values/row_mark.hpp"

namespace tw {
namespace {

std::vector<DoneStep> doneSteps(const Json& steps) {
  const auto isStep = [](const Json& step) { return step.contains("step") && step["step"].is_string(); };
  if (!steps.is_null() && !(steps.is_array() && std::all_of(steps.begin(), steps.end(), isStep))) {
    fail(Fault::badOption, R"(The option "done" must be a list of steps, such as recipe.steps.)");
  }
  std::vector<DoneStep> done;
  for (const Json& step : steps) {
    DoneStep& added = done.emplace_back(DoneStep{step["step"].get<std::string>()});
    for (const Json& column : step.value("columns", Json())) {
      if (column.is_string() && !step["columns"].is_object()) added.columns.insert(column.get<std::string>());
    }
  }
  return done;
}

void adviseOn(Call& call) {
  call.reply(advise(call.table(), {call.get<std::optional<std::string>>("target"), doneSteps(call.json("done"))}));
}

void groupSpellings(Call& call) {
  const Field& field = call.table().field(call.get<std::string>("column"));
  requireType(call.table(), field, types::text);
  call.reply(spellingGroups(field.cells));
}

void markRow(Call& call) {
  const RowMark mark = RowMark::of(call.table(), call.get<Row>("row"));
  if (call.has("column")) call.table().indexOf(call.get<std::string>("column"));
  call.reply("row", mark.row);
  call.reply("hash", mark.hash);
}

const Operations operations{
    {"advise", {"table", "target", "done"}, adviseOn},
    {"spellingGroups", {"table", "column"}, groupSpellings},
    {"markRow", {"table", "row", "column"}, markRow},
    {"formulaName", {"name"}, [](Call& call) { call.reply(formulaName(call.get<std::string>("name"))); }},
    {"formulaValue", {"value"}, [](Call& call) { call.reply(formulaValue(call.get<Literal>("value", {}))); }},
};

}  // namespace
}  // namespace tw
