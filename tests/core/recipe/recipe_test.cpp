#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "base/progress.hpp"
#include "support/tables.hpp"

using namespace tw;
using namespace tw::test;
using Catch::Matchers::ContainsSubstring;
using Cells = std::vector<std::string>;

namespace {

Table pets() {
  return Table({{"kind", texts({"cat", "dog", "cat", "", ""})},
                {"legs", numbers({4, 4, 4, missing, missing})},
                {"age", numbers({1, 2, 3, 4, 4})}});
}

}  // namespace

TEST_CASE("duplicates are rows that agree in every chosen column, gaps included") {
  CHECK(cells(fitSteps(pets(), R"([{"step": "rows.dedupe"}])").table["age"]) == Cells{"1", "2", "3", "4"});
  const Fitted last = fitSteps(pets(), R"([{"step": "rows.dedupe", "columns": {"except": ["age"]}, "keep": "last"}])");
  CHECK(cells(last.table["age"]) == Cells{"2", "3", "4"});
  CHECK(last.table.lineage().sourceRow(2) == 4U);
  CHECK(last.report[0].rowsRemoved == 2);
}

TEST_CASE("a selector is frozen into names at fit") {
  const Fitted fitted = fitSteps(pets(), R"([{"step": "columns.drop", "columns": {"type": "number"}}])");
  CHECK(fitted.report[0].columnsRemoved == 2);
  const Table other({{"age", numbers({1})}, {"weight", numbers({2})}});
  CHECK(replay(fitted.recipe, other).table.names() == Cells{"weight"});
}

TEST_CASE("a recipe with a target keeps rows, and does not need the target") {
  const Fitted fitted = fitSteps(pets(), R"([{"step": "rows.dedupe"}])", {.target = "kind"});
  const Table unlabelled({{"legs", numbers({4, 4})}, {"age", numbers({1, 1})}});
  CHECK(replay(fitted.recipe, unlabelled).table.rowCount() == 2);
  const Table deduped = replay(fitted.recipe, unlabelled, false).table;
  CHECK(deduped.rowCount() == 1);
  CHECK(deduped.names() == Cells{"legs", "age"});
}

TEST_CASE("a mistake names its step and the nearest right name") {
  const auto fitting = [](std::string_view steps) { fitSteps(pets(), steps); };
  CHECK_THROWS_WITH(fitting(R"([{"step": "rows.dedupe"}, {"step": "rows.dedupe", "kep": "last"}])"),
                    R"(Step 2 (rows.dedupe): there is no option "kep". Did you mean "keep"?)");
  CHECK_THROWS_WITH(fitting(R"([{"step": "row.dedupe"}])"), ContainsSubstring(R"(Did you mean "rows.dedupe"?)"));
  CHECK_THROWS_WITH(fitting(R"([{"step": "columns.drop", "columns": ["Age"]}])"), ContainsSubstring(R"(mean "age"?)"));
  CHECK_THROWS_WITH(fitting(R"([{"step": "columns.drop"}])"), ContainsSubstring(R"("columns" is needed)"));
  CHECK_THROWS_WITH(fitting(R"([{"step": "rows.dedupe", "keep": 1}])"), ContainsSubstring(R"("first", "last", not 1)"));
  CHECK_THROWS_WITH(fitting(R"(["rows.dedupe"])"), ContainsSubstring("must be an object"));
}

TEST_CASE("a recipe that is cut off, foreign or of a newer format is refused") {
  const std::string saved = recipeText(fitSteps(pets(), R"([{"step": "rows.dedupe"}])").recipe);
  CHECK_THROWS_WITH(loadRecipe(saved.substr(0, saved.size() - 9)), ContainsSubstring("cut off"));
  CHECK_THROWS_WITH(loadRecipe(R"({"name": "x"})"), ContainsSubstring("not a tablewash recipe"));
  CHECK_THROWS_WITH(loadRecipe(R"({"tablewash": 2})"), ContainsSubstring("newer"));
  CHECK_THROWS_WITH(loadRecipe(std::string(100'000, '[')), ContainsSubstring("deep"));
}

TEST_CASE("progress climbs to one, and the listener can cancel") {
  const std::string_view steps = R"([{"step": "rows.dedupe"}, {"step": "rows.dedupe"}])";
  std::vector<double> shares;
  const ProgressListener listener([&](double share) {
    shares.push_back(share);
    return shares.size() <= 3;
  });
  fitSteps(pets(), steps);
  CHECK(shares == std::vector{0.0, 0.5, 1.0});
  CHECK_THROWS_WITH(fitSteps(pets(), steps), "The work was cancelled.");
}
