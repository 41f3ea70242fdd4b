#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "support/tables.hpp"

using namespace tw;
using namespace tw::test;
using Catch::Matchers::ContainsSubstring;
using Cells = std::vector<std::string>;

namespace {

Table pets() {
  return Table({{"pet", texts({"tabby", "collie", "manx", "tabby", ""})},
                {"age", numbers({1, -200, 9, missing, missing})},
                {"sold", Column::ofBooleans({1, 0, 0, 1, missingInteger<std::int8_t>})}});
}

Fitted run(const std::string& step) { return fitSteps(pets(), "[{" + step + "}]"); }
Cells after(const std::string& step, std::string_view column) { return cells(run(step).table[column]); }

}  // namespace

TEST_CASE("rows go for any gap, for all, or for more than a share") {
  CHECK(run(R"("step": "rows.dropMissing")").table.rowCount() == 3);
  CHECK(run(R"("step": "rows.dropMissing", "how": "all")").table.rowCount() == 4);
  CHECK(run(R"("step": "rows.dropMissing", "columns": ["pet", "age"], "share": 0.5)").table.rowCount() == 4);
}

TEST_CASE("a filter keeps the true rows and counts the undecided") {
  const Fitted fitted = run(R"("step": "rows.filter", "formula": "age > 0")");
  CHECK(cells(fitted.table["age"]) == Cells{"1", "9"});
  CHECK_THAT(noticesOf(fitted.report), ContainsSubstring("2 rows"));
}

TEST_CASE("no row is lost over a target that a new table lacks") {
  const Fitted fitted = fitSteps(pets(), R"([{"step": "columns.derive", "name": "kept", "formula": "not sold"},
                                             {"step": "rows.dropMissing", "columns": ["sold", "kept"]},
                                             {"step": "rows.filter", "formula": "kept"}])",
                                 {"sold"});
  const Table result = replay(fitted.recipe, Table({{"pet", texts({"a", "b"})}}), false).table;
  CHECK(result.rowCount() == 2);
  CHECK(result.names() == Cells{"pet"});
}

TEST_CASE("sorting is stable, with gaps last") {
  CHECK(after(R"("step": "rows.sort", "columns": ["sold"], "descending": true)", "pet") ==
        Cells{"tabby", "tabby", "collie", "manx", ""});
}

TEST_CASE("a value is marked missing in columns of its kind only") {
  const Fitted fitted = run(R"("step": "values.markMissing", "values": [-200, "manx", 0, true])");
  CHECK(cells(fitted.table["age"]) == Cells{"1", "", "9", "", ""});
  CHECK(cells(fitted.table["sold"]) == Cells{"", "false", "false", "", ""});
  CHECK(fitted.report[0].cellsChanged == 4);
}

TEST_CASE("replacements happen at once, and set the type that holds them") {
  CHECK(after(R"("step": "values.replace", "map": {"1": 9, "9": 1, "-200": null})", "age") ==
        Cells{"9", "", "1", "", ""});
  CHECK(after(R"("step": "values.replace", "map": {"1": "young"})", "age") == Cells{"young", "-200", "9", "", ""});
  const Fitted coded =
      run(R"("step": "values.replace", "columns": ["pet"], "map": {"tabby": 1, "manx": 1, "collie": 0})");
  CHECK(coded.table["pet"].type() == ColumnType::number);
  const Applied next = replay(coded.recipe, Table({{"pet", texts({"manx", "carp"})}}));
  CHECK(cells(next.table["pet"]) == Cells{"1", ""});
  CHECK_THAT(noticesOf(next.report), ContainsSubstring("carp"));
}

TEST_CASE("an edit follows its row, and is skipped on another file") {
  const Fitted fitted = fitSteps(pets(), R"([{"step": "rows.sort", "columns": ["age"]},
                                             {"step": "values.edit", "column": "age", "row": 1, "value": "2"},
                                             {"step": "rows.remove", "row": 0}])");
  CHECK(cells(fitted.table["age"]) == Cells{"2", "9", "", ""});
  const Table other = Table({pets().field("pet"), {"age", numbers({2, 3, 4, 5, 6})}, pets().field("sold")});
  const Fitted refitted = fitSteps(other, stepsText(fitted.recipe));
  CHECK(cells(refitted.table["age"]) == cells(other["age"]));
  CHECK_THAT(noticesOf(refitted.report), ContainsSubstring("Skipped the edit") && ContainsSubstring("the removal"));
  CHECK_THROWS_WITH(run(R"("step": "values.edit", "column": "age", "row": 1, "value": "old")"),
                    ContainsSubstring("not a number"));
}

TEST_CASE("tidying trims every kind of space, and a blank becomes missing") {
  const Table table({{"x", texts({"\u00A0new \t YORK ", "  ", "o'neil-smith"})}});
  CHECK(cells(fitSteps(table, R"([{"step": "text.tidy", "case": "title"}])").table["x"]) ==
        Cells{"New York", "", "O'neil-Smith"});
}

TEST_CASE("categories merge, split and lump") {
  CHECK(after(R"("step": "categories.merge", "groups": {"cat": ["tabby", "manx"]})", "pet") ==
        Cells{"cat", "collie", "cat", "cat", ""});
  CHECK_THROWS_WITH(run(R"("step": "categories.merge", "groups": {"a": ["manx"], "b": ["manx"]})"),
                    ContainsSubstring("two groups"));
  CHECK(after(R"("step": "categories.split", "category": "tabby", "by": "age")", "pet") ==
        Cells{"tabby_1", "collie", "manx", "tabby", ""});
  CHECK(after(R"x("step": "categories.split", "category": "tabby", "formula": "if(age < 2, 'kitten', 'cat')")x",
              "pet") == Cells{"kitten", "collie", "manx", "tabby", ""});
  const Fitted lumped = run(R"("step": "categories.lumpRare", "share": 0.5)");
  CHECK(cells(lumped.table["pet"]) == Cells{"tabby", "Other", "Other", "tabby", ""});
  CHECK(cells(replay(lumped.recipe, Table({{"pet", texts({"carp"})}})).table["pet"]) == Cells{"Other"});
  CHECK(after(R"("step": "categories.lumpRare", "keep": 2)", "pet") == Cells{"tabby", "collie", "Other", "tabby", ""});
}
