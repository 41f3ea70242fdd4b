#include "formula/formula.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "formula/quote.hpp"
#include "support/tables.hpp"

using namespace tw;
using namespace tw::test;
using Catch::Matchers::ContainsSubstring;
using Cells = std::vector<std::string>;

namespace {

Table shop() {
  const std::vector<std::optional<Moment>> days{Moment::at({2020, 1, 31}), Moment::at({2021, 1, 3}), std::nullopt};
  return Table({{"price", numbers({6, 1, missing})},
                {"units sold", numbers({2, 0, 5})},
                {"city", texts({"São Paulo", " oslo ", ""})},
                {"day", Column::ofMoments(days, DateKind::day)}});
}

Cells column(const std::string& source) { return cells(Formula(source).evaluate(shop()).cells); }
std::string value(const std::string& source) { return column(source).front(); }

}  // namespace

TEST_CASE("operators bind as in arithmetic") {
  CHECK(value("1 + 2 * 3 - 4 / 8") == "6.5");
  CHECK(value("10 - 3 - 2") == "5");
  CHECK(value("-2 ^ 2") == "-4");
  CHECK(value("2 ^ 3 ^ 2") == "512");
  CHECK(value("2 ^ -1 * 4") == "2");
  CHECK(value("-7 % 3") == "2");
  CHECK(value("not 1 > 2 and true || false") == "true");
  CHECK(value("'n' & 1 + 2") == "n3");
}

TEST_CASE("maths functions give their worked values") {
  CHECK(value("round(1.005, 2)") == "1.01");
  CHECK(value("round(-2.5)") == "-3");
  CHECK(value("round(1250, -2)") == "1300");
  CHECK(value("log(8, 2) + LOG10(100) + sqrt(16)") == "9");
  CHECK(value("clamp(price, 0, 5) + max(1, 7, 3) + mean(1, 2, 6)") == "15");
  CHECK(value("(price > 2) * 10") == "10");
}

TEST_CASE("missing in gives missing out, unless the other side decides") {
  CHECK(column("price - `units sold`") == Cells{"4", "1", ""});
  CHECK(column("price ^ 0") == Cells{"1", "1", ""});
  CHECK(column("min(3, price)") == Cells{"3", "1", ""});
  CHECK(column("price > 2 or `units sold` == 5") == Cells{"true", "false", "true"});
  CHECK(column("price > 2 and `units sold` == 5") == Cells{"false", "false", ""});
  CHECK(column("if(price > 2, 'dear', 'cheap')") == Cells{"dear", "cheap", ""});
  CHECK(column("if(price > 2, null, city)") == Cells{"", " oslo ", ""});
  CHECK(column("coalesce(city, 'none')") == Cells{"São Paulo", " oslo ", "none"});
  CHECK(column("is_missing(city)") == Cells{"false", "false", "true"});
  CHECK(column("price not in (1, 2)") == Cells{"true", "false", ""});
}

TEST_CASE("division by zero is counted only where it reaches the result") {
  const Evaluation plain = Formula("price / `units sold`").evaluate(shop());
  CHECK(cells(plain.cells) == Cells{"3", "", ""});
  REQUIRE(plain.undefined.size() == 1);
  CHECK(plain.undefined[0].count == 1);
  CHECK(plain.undefined[0].first == 1);
  CHECK(Formula("if(`units sold` == 0, 0, price / `units sold`)").evaluate(shop()).undefined.empty());
}

TEST_CASE("text functions count characters, not bytes") {
  CHECK(column("length(city)") == Cells{"9", "6", ""});
  CHECK(value("left(city, 2) & right(city, 2) & substring(city, 2, 2)") == "Sãloão");
  CHECK(value("find(city, 'P')") == "5");
  CHECK(column("title(trim(city))") == Cells{"São Paulo", "Oslo", ""});
  CHECK(column("split(trim(city), ' ', 2)") == Cells{"Paulo", "", ""});
  CHECK(value("replace('a-b-c', '-', '+') + padLeft(42, 4, '0')") == "a+b+c0042");
  CHECK(column("contains(lower(city), 'paulo')") == Cells{"true", "false", ""});
}

TEST_CASE("date functions follow the calendar") {
  CHECK(column("week(day)") == Cells{"5", "53", ""});
  CHECK(column("weekday(day)") == Cells{"5", "7", ""});
  CHECK(column("addMonths(day, 1)") == Cells{"2020-02-29", "2021-02-03", ""});
  CHECK(column("day - date(2020, 1, 1)") == Cells{"30", "368", ""});
  CHECK(column("day + 1 > date(2020, 2, 1)") == Cells{"false", "true", ""});
  CHECK(column("day + 1e300") == Cells{"", "", ""});
  CHECK(value("date(2021, 2, 29)").empty());
}

TEST_CASE("an error points at its place and suggests the nearest name") {
  CHECK_THROWS_WITH(value("2 * prise"), ContainsSubstring("character 5") && ContainsSubstring("2 * ▸prise") &&
                                            ContainsSubstring("mean \"price\""));
  CHECK_THROWS_WITH(value("sqr(2)"), ContainsSubstring("mean \"sqrt\""));
  CHECK_THROWS_WITH(value("'é' * 2"), ContainsSubstring("(text, number), at character 5"));
  CHECK_THROWS_WITH(value("units sold"), ContainsSubstring("backticks"));
  CHECK_THROWS_WITH(value("(1 + 2"), ContainsSubstring("ends too soon"));
  CHECK_THROWS_WITH(value(""), ContainsSubstring("ends too soon"));
  CHECK_THROWS_WITH(value("'open"), ContainsSubstring("never closed"));
  CHECK_THROWS_WITH(value("1 < price < 3"), ContainsSubstring("Join them"));
  CHECK_THROWS_WITH(value("price == null"), ContainsSubstring("isMissing"));
  CHECK_THROWS_WITH(value("abs()"), ContainsSubstring("It takes (number)"));
  CHECK_THROWS_WITH(Formula("price").test(shop()), ContainsSubstring("true or false"));
}

TEST_CASE("depth and length are bounded, but a long sum is not deep") {
  CHECK_THROWS_WITH(value(std::string(50'000, '(') + "1" + std::string(50'000, ')')), ContainsSubstring("deep"));
  CHECK_THROWS_WITH(value(std::string(50'000, '-') + "1"), ContainsSubstring("deep"));
  CHECK_THROWS_WITH(value(std::string(2'000'000, ' ')), ContainsSubstring("limit"));
  std::string sum = "0";
  for (int i = 0; i < 1000; ++i) sum += " + price";
  CHECK(value(sum) == "6000");
}

TEST_CASE("a quoted name or text stays one, whatever it holds") {
  for (const std::string text : {"plain", "and", "1960", "a`b", "\" or true or \"", "back\\", "", "a\u00A0b"}) {
    const Table table({{text, Column::ofTexts(std::vector<std::optional<std::string>>{text, text + "!"})}});
    const Formula equal(formulaName(text) + " == " + formulaValue({text}));
    CHECK(rowsWhereTrue(equal.test(table).cells) == std::vector<Row>{0});
  }
}
