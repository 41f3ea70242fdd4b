#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "support/tables.hpp"

using namespace tw;
using namespace tw::test;
using Catch::Matchers::ContainsSubstring;
using Cells = std::vector<std::string>;

namespace {

Fitted castOf(const Cells& written, const std::string& options) {
  return fitSteps(Table({{"x", texts(written)}}), R"([{"step": "columns.cast", "columns": ["x"], )" + options + "}]");
}

Cells cast(const Cells& written, const std::string& options) { return cells(castOf(written, options).table["x"]); }

const std::string toNumber = R"("to": "number")";
const std::string toDate = R"("to": "date")";

}  // namespace

TEST_CASE("two names can swap, and the swap inverts") {
  const Table table({{"a", numbers({1, 3})}, {"b", numbers({2, 4})}});
  const Fitted swapped = fitSteps(table, R"([{"step": "columns.rename", "names": {"a": "b", "b": "a"}}])", {"a"});
  CHECK(cells(swapped.table["a"]) == Cells{"2", "4"});
  CHECK(swapped.table.target()->name == "b");
  CHECK(cells(invert(swapped.recipe, swapped.table)["a"]) == Cells{"1", "3"});
  CHECK_THROWS_WITH(fitSteps(table, R"([{"step": "columns.rename", "names": {"a": "b"}}])"),
                    ContainsSubstring("cannot be named \"b\""));
}

TEST_CASE("clean names are unique snake_case, and a clean one keeps its name") {
  std::vector<Field> fields;
  for (const char* name : {" Body Mass (g) ", "PassengerID", "HTTPCode", "Age", "age", "Share %", "??"}) {
    fields.push_back({name, numbers({1})});
  }
  CHECK(fitSteps(Table(fields), R"([{"step": "columns.cleanNames"}])").table.names() ==
        Cells{"body_mass_g", "passenger_id", "http_code", "age_2", "age", "share_percent", "column"});
}

TEST_CASE("a cast reads money, losses, percentages and answers") {
  CHECK(cast({"$1,200.50", "($45.10)", "-$3", "$-4", "5 USD", "6-", "N/A"}, toNumber) ==
        Cells{"1200.5", "-45.1", "-3", "-4", "5", "-6", ""});
  CHECK(cast({"1.200,50 €", "1.250 €"}, toNumber) == Cells{"1200.5", "1250"});
  CHECK(cast({"12 %", "1.1%"}, toNumber) == Cells{"0.12", "0.011"});
  CHECK(cast({"12 %"}, toNumber + R"(, "percent": "number")") == Cells{"12"});
  CHECK(cast({"Yes", "no", "1", ""}, R"("to": "boolean")") == Cells{"true", "false", "true", ""});
  CHECK(cast({"yes", "no"}, toNumber) == Cells{"1", "0"});
}

TEST_CASE("a cast lists the cells that fail, as an error or as a notice") {
  CHECK_THROWS_WITH(cast({"20", "Smith"}, toNumber), ContainsSubstring("\"Smith\" on row 2"));
  CHECK_THROWS_WITH(cast({"12345678901234567891"}, toNumber), ContainsSubstring("cannot be read"));
  const Fitted lenient = castOf({"20", "Smith", "no", "--5"}, toNumber + R"(, "onFailure": "missing")");
  CHECK(cells(lenient.table["x"]) == Cells{"20", "", "", ""});
  CHECK_THAT(noticesOf(lenient.report), ContainsSubstring("3 cells") && ContainsSubstring("Smith"));
}

TEST_CASE("a cast keeps the decimal mark that it learned") {
  const Fitted fitted = castOf({"1,5 €"}, toNumber);
  CHECK(cells(replay(fitted.recipe, Table({{"x", texts({"1.250 €"})}})).table["x"]) == Cells{"1250"});
}

TEST_CASE("a cast to dates follows the evidence or a format, and never guesses the order") {
  CHECK(cast({"03/04/2021", "25/04/2021"}, toDate) == Cells{"2021-04-03", "2021-04-25"});
  CHECK_THROWS_WITH(cast({"03/04/2021"}, toDate + R"(, "onFailure": "missing")"), ContainsSubstring("dateOrder"));
  CHECK(cast({"03/04/2021"}, toDate + R"(, "dateOrder": "mdy")") == Cells{"2021-03-04"});
  CHECK(cast({"20210403"}, toDate + R"(, "format": "%Y%m%d")") == Cells{"2021-04-03"});
  CHECK(cast({"Mar-21"}, toDate + R"(, "format": "%b-%y")") == Cells{"2021-03-01"});
  CHECK(cast({"3.4.2021 18.05"}, toDate + R"(, "format": "DD.MM.YYYY HH.mm")") == Cells{"2021-04-03T18:05:00"});
  CHECK_THROWS_WITH(cast({"30/02/2021"}, toDate + R"(, "format": "%d/%m/%Y")"), ContainsSubstring("30/02/2021"));
  CHECK_THROWS_WITH(cast({"1"}, toDate + R"(, "format": "%Y%")"), ContainsSubstring("unknown field"));
}

TEST_CASE("a derived column counts its divisions by zero, and overwrites only when asked") {
  const Table table({{"a", numbers({6, 1})}, {"b", numbers({2, 0})}});
  const Fitted fitted = fitSteps(table, R"([{"step": "columns.derive", "name": "a", "formula": "a / b"}])");
  CHECK(cells(fitted.table["a_2"]) == Cells{"3", ""});
  CHECK_THAT(noticesOf(fitted.report), ContainsSubstring("1 row, because of division by zero"));
  const auto replacing = R"([{"step": "columns.derive", "name": "a", "formula": "-a", "replace": true}])";
  CHECK(cells(fitSteps(table, replacing).table["a"]) == Cells{"-6", "-1"});
}

TEST_CASE("a split makes the columns seen at fit, and the last takes the rest") {
  const Fitted fitted = fitSteps(Table({{"x", texts({"a, b", "c", ""})}}), R"([{"step": "columns.split"}])");
  CHECK(cells(fitted.table["x_2"]) == Cells{"b", "", ""});
  CHECK(cells(replay(fitted.recipe, Table({{"x", texts({"a,b,c"})}})).table["x_2"]) == Cells{"b,c"});
}

TEST_CASE("a join leaves out missing cells, and keep sets the order") {
  const Table table({{"a", texts({"x", "", ""})}, {"b", numbers({1, 2, missing})}});
  const Fitted fitted = fitSteps(table, R"([{"step": "columns.join", "columns": ["a", "b"], "separator": "-"},
                                            {"step": "columns.keep", "columns": ["a_b", "a"]}])");
  CHECK(fitted.table.names() == Cells{"a_b", "a"});
  CHECK(cells(fitted.table["a_b"]) == Cells{"x-1", "2", ""});
}

TEST_CASE("date parts are those of the time as written") {
  const Table table = castOf({"2021-03-31T23:30:00-05:00", ""}, toDate).table;
  const Table plain = fitSteps(table, R"([{"step": "columns.dateParts", "drop": true}])").table;
  CHECK(plain.names() == Cells{"x_year", "x_month", "x_day", "x_weekday", "x_hour"});
  CHECK(cells(plain["x_day"]) == Cells{"31", ""});
  CHECK(cells(plain["x_weekday"]) == Cells{"3", ""});
  const Table waves = fitSteps(table, R"([{"step": "columns.dateParts", "parts": ["month"], "cyclic": true}])").table;
  CHECK(cells(waves["x_month_sin"]) == Cells{"1", ""});
  CHECK(cells(waves["x_month_cos"]) == Cells{"0", ""});
}
