// The rules that every registered step keeps, tried with its own example on the manual's table.
#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/generators/catch_generators_range.hpp>

#include "base/json_value.hpp"
#include "recipe/registry.hpp"
#include "support/examples.hpp"
#include "support/tables.hpp"

using namespace tw;
using namespace tw::test;

namespace {

const StepInfo& eachStep() { return *GENERATE(from_range(stepTypes())).info; }

Table withEachFeature(const Table& table, FunctionRef<Column(const Column&)> change) {
  std::vector<Field> fields = table.fields();
  for (Field& field : fields) field.cells = field.name == exampleTarget ? field.cells : change(field.cells);
  return table.withFields(std::move(fields));
}

Table withoutTarget(const Table& table) {
  TableEdit edit(table);
  if (table.find(exampleTarget)) edit.drop(exampleTarget);
  return std::move(edit).finish();
}

bool cleans(const StepInfo& info) {
  return std::ranges::any_of(std::array{"columns.", "rows.", "values.", "text.", "categories."},
                             [&](const char* family) { return info.name.starts_with(family); });
}

}  // namespace

TEST_CASE("every step describes itself, and reports in a sentence") {
  const StepInfo& info = eachStep();
  CAPTURE(info.name);
  CHECK_FALSE(info.title.empty());
  CHECK(info.help.ends_with('.'));
  CHECK(fitExample(info, customers()).report.at(0).summary.ends_with('.'));
  CHECK(std::ranges::count(stepTypes(), info.name, [](const StepType& type) { return type.info->name; }) == 1);
}

TEST_CASE("every step gives the same table on any number of threads, and from its own description") {
  const StepInfo& info = eachStep();
  CAPTURE(info.name);
  const Fitted fitted = fitExample(info, customers());
  const Threads threads(3);
  const Fitted again = fit(customers(), Json::parse(stepsText(fitted.recipe)), {.target = exampleTarget});
  CHECK(contentsOf(again.table) == contentsOf(fitted.table));
  CHECK(recipeText(again.recipe) == recipeText(fitted.recipe));
}

TEST_CASE("every step acts alike before and after it is saved") {
  const StepInfo& info = eachStep();
  CAPTURE(info.name);
  const Recipe recipe = fitExample(info, customers()).recipe;
  const Recipe loaded = loadRecipe(recipeText(recipe));
  CHECK(recipeText(loaded) == recipeText(recipe));
  CHECK(contentsOf(tw::apply(loaded, customers(), false).table) ==
        contentsOf(tw::apply(recipe, customers(), false).table));
}

TEST_CASE("under apply, a row's result depends on neither its place nor its neighbours") {
  const StepInfo& info = eachStep();
  CAPTURE(info.name);
  if (info.scope == Scope::table) return;
  const Recipe recipe = fitExample(info, customers()).recipe;
  const Table together = tw::apply(recipe, customers()).table;
  REQUIRE(together.rowCount() == customers().rowCount());
  for (const std::vector<Row>& rows : {std::vector<Row>{8}, {32}, {16, 12, 0}, {}}) {
    CHECK(contentsOf(tw::apply(recipe, customers().take(rows)).table) == contentsOf(together.take(rows)));
  }
}

TEST_CASE("apply matches columns by name, lets others pass, and does not need the target") {
  const StepInfo& info = eachStep();
  CAPTURE(info.name);
  const Recipe recipe = fitExample(info, customers()).recipe;
  std::vector<Field> fields = withoutTarget(customers()).fields();
  std::ranges::reverse(fields);
  fields.push_back({"remark", customers()["city"]});
  const Table wanted = withoutTarget(tw::apply(recipe, customers()).table);
  const Table got = tw::apply(recipe, customers().withFields(fields)).table;
  CHECK(got.find("remark").has_value() == (info.name != "columns.keep"));
  for (const Field& field : wanted.fields()) {
    // A flag on a cell of the target has nothing to flag.
    if (field.name.starts_with(exampleTarget)) continue;
    CHECK(cells(got[field.name]) == cells(field.cells));
  }
}

TEST_CASE("only cleaning steps touch the target unasked") {
  const StepInfo& info = eachStep();
  CAPTURE(info.name);
  if (cleans(info)) return;
  CHECK(info.takes.target != TargetUse::likeAnyOther);
  CHECK(&tw::apply(fitExample(info, customers()).recipe, customers()).table[exampleTarget].storage() ==
        &customers()[exampleTarget].storage());
}

TEST_CASE("a step that learns refuses to fit on no rows") {
  const StepInfo& info = eachStep();
  CAPTURE(info.name);
  if (info.learns) CHECK_THROWS_AS(fitExample(info, customers().take({})), Error);
}

TEST_CASE("awkward tables get a result that can be saved and applied, or an error that names the step") {
  const StepInfo& info = eachStep();
  const std::size_t rows = customers().rowCount();
  const std::array tables{
      customers().take({}),
      customers().take({0}),
      customers().take({0, 1}),
      customers().take({8, 8, 8}),
      withEachFeature(customers(), [&](const Column& cells) { return cells.take(std::vector<Row>(rows)); }),
      withEachFeature(customers(), [&](const Column& cells) { return Column::allMissing(cells.type(), rows); })};
  for (std::size_t shape = 0; shape < tables.size(); ++shape) {
    CAPTURE(info.name, shape);
    std::optional<Recipe> recipe;
    try {
      recipe = fitExample(info, tables[shape]).recipe;
    } catch (const Error& error) {
      CHECK(std::string_view(error.what()).starts_with(say("Step 1 ({}): ", info.name)));
    }
    if (recipe) CHECK(replay(*recipe, tables[shape]).table.rowCount() == tables[shape].rowCount());
  }
}

TEST_CASE("a step keeps no label or cell that its manifest does not own to") {
  const StepInfo& info = eachStep();
  CAPTURE(info.name);
  if (info.stateHolds >= Holds::values) return;
  const std::string state = Json::parse(recipeText(fitExample(info, customers()).recipe))["steps"][0]["state"].dump();
  for (const char* label : {"Oslo", "basic", "Customer"}) CHECK(state.find(label) == std::string::npos);
}
