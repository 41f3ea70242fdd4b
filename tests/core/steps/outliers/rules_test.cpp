#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "support/tables.hpp"

using namespace tw;
using namespace tw::test;
using Catch::Matchers::ContainsSubstring;
using Numbers = std::vector<double>;

namespace {

Table column(Numbers values) { return Table({{"x", numbers(std::move(values))}}); }

Fitted judge(const Table& table, std::string_view rule, std::string_view options) {
  return fitSteps(table, say(R"([{{"step": "outliers.{}", {}}}])", rule, options));
}

Numbers capped(Numbers values, std::string_view rule, std::string_view options = R"("side": "both")") {
  return judge(column(std::move(values)), rule, say(R"("action": "cap", {})", options)).table["x"].numbers();
}

}  // namespace

TEST_CASE("each rule finds the fences of a worked example") {
  // Quartiles 3.25 and 6.5; median 4.5 and MAD 2 (of 0.5, 0.5, 1.5, 2.5, 2.5, 94.5); mean 20 and variance 7504 / 6.
  const Numbers values{2, 4, 5, 3, 7, 99};
  CHECK(capped(values, "iqr") == Numbers{2, 4, 5, 3, 7, 11.375});
  CHECK(near(capped(values, "mad"), {2, 4, 5, 3, 7, 4.5 + 3.29 * 2 / 0.67449}));
  CHECK(near(capped(values, "zScore", R"("threshold": 2)"), {2, 4, 5, 3, 7, 20 + 2 * std::sqrt(7504.0 / 6)}));
  CHECK(near(capped(values, "quantile"), {2.25, 4, 5, 3, 7, 76}));
  CHECK(capped(values, "bounds", R"("min": 3, "max": 7, "capHigh": -1)") == Numbers{3, 4, 5, 3, 7, -1});
}

TEST_CASE("every action passes over gaps") {
  const Table table = column({2, 4, missing, 5, 3, 7, 99});
  const auto treated = [&](std::string_view action) { return judge(table, "iqr", say(R"("action": "{}")", action)); };
  CHECK(treated("flag").table["x_outlier"].numbers() == Numbers{0, 0, 0, 0, 0, 0, 1});
  CHECK(near(treated("drop").table["x"].numbers(), {2, 4, missing, 5, 3, 7}));
  CHECK(near(treated("missing").table["x"].numbers(), {2, 4, missing, 5, 3, 7, missing}));
  CHECK(treated("cap").report[0].summary == "Capped 1 value of x outside -1.625 to 11.375.");
  CHECK(treated("cap").report[0].cellsChanged == 1);
}

TEST_CASE("a side leaves the other alone") {
  CHECK(capped({-5, 1, 9}, "bounds", R"("min": 0, "max": 2, "side": "upper")") == Numbers{-5, 1, 2});
  CHECK(capped({-5, 1, 9}, "bounds", R"("min": 0, "max": 2, "side": "lower")") == Numbers{0, 1, 9});
}

TEST_CASE("each group has its own fences, and a new group those of the whole column") {
  const Table table({{"g", texts({"a", "a", "a", "a", "a", "b", "b", "b", "b", "b"})},
                     {"x", numbers({1, 2, 3, 4, 100, 100, 101, 102, 103, 104})}});
  const Fitted fitted = judge(table, "iqr", R"("by": ["g"], "action": "cap")");
  CHECK(fitted.table["x"].numbers() == Numbers{1, 2, 3, 4, 7, 100, 101, 102, 103, 104});
  const Table next({{"g", texts({"b", "c", "", "a"})}, {"x", numbers({3, 3, 900, 3})}});
  CHECK(replay(fitted.recipe, next).table["x"].numbers() == Numbers{98, 3, 101.75 + 1.5 * 98.5, 3});
}

TEST_CASE("a column with no spread or two values is left alone, with a notice") {
  Numbers rare(100);
  rare[0] = 1;
  for (const std::string_view rule : {"iqr", "zScore", "mad", "quantile"}) {
    const Fitted fitted = judge(column(rare), rule, R"("action": "drop")");
    CHECK(fitted.table.rowCount() == 100);
    CHECK_THAT(noticesOf(fitted.report), ContainsSubstring("two different values"));
  }
  const Fitted flat = judge(column({0, 0, 0, 0, 0, 0, 0, 0, 1, 900}), "iqr", R"("action": "cap")");
  CHECK(flat.report[0].cellsChanged == 0);
  CHECK_THAT(noticesOf(flat.report), ContainsSubstring("no spread"));
  CHECK(capped({0, 0, 5}, "bounds", R"("max": 1)") == Numbers{0, 0, 1});
}

TEST_CASE("a z-score says when the sample is too small for it") {
  const auto notices = [](Numbers values) {
    return noticesOf(judge(column(std::move(values)), "zScore", R"("threshold": 3)").report);
  };
  CHECK_THAT(notices({1, 2, 3, 4, 5, 6, 7, 8, 9, 1000}), ContainsSubstring("outliers.mad"));
  CHECK(notices({1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 1000}).empty());
}

TEST_CASE("bounds that are absent or out of order are refused") {
  CHECK_THROWS_WITH(capped({1, 2, 3}, "bounds"), ContainsSubstring(R"(Give "min", "max" or both)"));
  CHECK_THROWS_WITH(capped({1, 2, 3}, "bounds", R"("min": 2, "max": 1)"), ContainsSubstring("must not be above"));
  CHECK_THROWS_WITH(capped({1, 2, 3}, "quantile", R"("lower": 0.96)"), ContainsSubstring("must be below"));
}
