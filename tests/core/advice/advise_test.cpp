#include "advice/advise.hpp"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "support/tables.hpp"

using namespace tw;
using namespace tw::test;
using Catch::Matchers::ContainsSubstring;
using Cells = std::vector<std::string>;

namespace {

constexpr std::size_t rows = 120;

/// Whole numbers from `least` on, with `planted` in the first rows.
Column drawn(std::uint64_t seed, double least, std::size_t kinds, const std::vector<double>& planted = {}) {
  Random random(seed);
  std::vector<double> values(rows);
  for (double& value : values) value = least + random.below(kinds);
  std::ranges::copy(planted, values.begin());
  return numbers(values);
}

/// Each of `values` as text between `before` and `after`, with `planted` in the first rows.
Column written(const Column& values, const std::string& before, const std::string& after, const Cells& planted = {}) {
  Cells all = cells(values);
  for (std::string& cell : all) cell = cell.empty() ? cell : before + cell + after;
  std::ranges::copy(planted, all.begin());
  return texts(all);
}

std::vector<Finding> adviceOn(const Column& column) {
  return advise(Table({{"x", column}, {"noise", drawn(99, 0, 1'000'000)}}));
}

Cells codesOf(const std::vector<Finding>& findings) {
  Cells codes;
  for (const Finding& finding : findings) codes.push_back(finding.code);
  return codes;
}

Fitted follow(const Table& table, const std::vector<Finding>& findings, const FitSettings& settings = {}) {
  std::vector<AdvisedStep> steps;
  for (const Finding& finding : findings) steps.insert(steps.end(), finding.steps.begin(), finding.steps.end());
  return fitSteps(table, toJsonText(steps), settings);
}

/// One column of each kind of trouble.
Table messy() {
  std::vector<double> counter(rows);
  for (std::size_t row = 0; row < rows; ++row) counter[row] = static_cast<double>(row);
  std::vector<std::int8_t> flags(rows, 0);
  flags[3] = flags[8] = flags[50] = 1;
  flags[9] = missingInteger<std::int8_t>;
  return Table({{"id", numbers(counter)},
                {"age", written(drawn(1, 18, 60), "", "", {"Smith"})},
                {"fee", written(drawn(2, 5, 90), "$", ".50", {""})},
                {"co", drawn(3, 1, 30, {-200, -200, 9999})},
                {"plan", written(drawn(4, 1, 3), "Plan ", "", {"plan 1", " Plan 2", ""})},
                {"day", written(drawn(5, 10, 18), "2021-03-", "", {"soon", ""})},
                {"shop", written(drawn(6, 0, 50), "shop ", "")},
                {"note", written(drawn(7, 0, 9999), "we spoke about order ", " today", {""})},
                {"member", Column::ofBooleans(flags)},
                {"sparse", drawn(8, 0, 9, std::vector(70, missing))},
                {"same", drawn(9, 7, 1)},
                {"empty", Column::allMissing(ColumnType::text, rows)},
                {"outcome", texts([] {
                   Cells outcome(rows, "no");
                   std::fill_n(outcome.begin() + 20, 12, "yes");
                   outcome[5] = "";
                   return outcome;
                 }())}});
}

}  // namespace

TEST_CASE("clean columns raise no alarm") {
  for (const Column& column : {drawn(1, 18, 82, {99}), drawn(1, -1, 3), drawn(1, -1, 30), drawn(1, 0, 1000, {999}),
                               drawn(1, -500, 1000, {-500}), written(drawn(1, 0, 9), "00", ""),
                               written(drawn(1, 0, 3), "", "", Cells(10, "3+")),
                               written(drawn(1, 100, 50), "", "", {"C1", "C2", "C3", "C4", "C5"})}) {
    CHECK(codesOf(adviceOn(column)).empty());
  }
}

TEST_CASE("rows that agree by chance are not duplicates, and copies are") {
  CHECK(advise(Table({{"a", drawn(1, 0, 3)}, {"b", drawn(2, 0, 4)}})).empty());
  const Table copied({{"a", drawn(1, 0, 9999, {7, 7})}, {"b", drawn(2, 0, 9999, {3, 3})}});
  CHECK(follow(copied, advise(copied)).table.rowCount() == rows - 1);
}

TEST_CASE("after a column is dropped, only unmistakable copies are duplicates") {
  const AdviceSettings dropped{.done = {{"columns.drop"}}};
  std::vector<Field> fields{{"a", drawn(1, 0, 9999, {7, 7})}, {"b", drawn(2, 0, 9999, {3, 3})}};
  CHECK(advise(Table(fields), dropped).empty());
  fields.push_back({"c", drawn(3, 0, 9999, {5, 5})});
  CHECK(codesOf(advise(Table(fields), dropped)) == Cells{"duplicate_rows"});
}

TEST_CASE("a surname among ages is named, and the gap that it leaves is filled") {
  const std::vector<Finding> findings = adviceOn(written(drawn(1, 18, 60), "", "", {"Smith"}));
  REQUIRE(codesOf(findings) == Cells{"numbers_as_text", "missing_values"});
  CHECK_THAT(findings[0].message, ContainsSubstring("\"Smith\" on row 1"));
  CHECK(findings[1].groundwork == 1);
  CHECK(findings[1].alternatives.at(0).steps.back().name == "rows.dropMissing");
}

TEST_CASE("sentinels are found at either end, and are no outliers once marked") {
  for (const std::vector<double>& planted :
       {std::vector{-200.0, -200.0}, {9999.0}, {-1.0}, {9998.0, 9999.0}, {-99.0, 999.0}}) {
    const Table table({{"x", drawn(1, 18, 60, planted)}, {"noise", drawn(2, 0, 1'000'000)}});
    std::vector<Finding> findings = advise(table);
    REQUIRE(findings.size() >= 2);
    CHECK(findings.back().steps.back().name == "impute.mean");
    findings.pop_back();
    CHECK(follow(table, findings).table["x"].missingCount() == planted.size());
  }
}

TEST_CASE("the imputer suits the column") {
  const auto lastStep = [](const Column& column) { return adviceOn(column).at(0).steps.back().name; };
  CHECK(lastStep(drawn(1, 18, 60, {missing})) == "impute.mean");
  CHECK(lastStep(drawn(1, 18, 60, {missing, 450})) == "impute.median");
  CHECK(lastStep(drawn(1, 0, 2, {missing})) == "impute.mode");
  CHECK(lastStep(written(drawn(1, 0, 3, {missing}), "plan ", "")) == "impute.mode");
  CHECK(lastStep(drawn(1, 18, 60, std::vector(47, missing))) == "impute.mean");
  CHECK(lastStep(drawn(1, 18, 60, std::vector(48, missing))) == "columns.drop");
}

TEST_CASE("what only the user can know is offered as choices") {
  for (const Column& column : {written(drawn(1, 1, 12), "", "/04/2021"), written(drawn(1, 1, 90), "$", "", {"€5"})}) {
    const Finding finding = adviceOn(column).at(0);
    CHECK(finding.steps.empty());
    CHECK(!finding.alternatives.empty());
  }
}

TEST_CASE("a copy, a recoding or a threshold of the target gives it away") {
  const Column score = drawn(1, 0, 1000);
  const Column passed = score.mapNumbers([](std::size_t, std::span<double> values) {
    for (double& value : values) value = value > 500 ? 1 : 0;
  });
  const Table table({{"score", score}, {"word", written(passed, "r", "")}, {"noise", drawn(2, 0, 50)}, {"y", passed}});
  CHECK(advise(table, {"y"}).at(0).columns == Cells{"score", "word"});
  const Table amounts({{"twice", score}, {"noise", drawn(2, 0, 1000)}, {"y", score}});
  CHECK(advise(amounts, {"y"}).at(0).columns == Cells{"twice"});
}

TEST_CASE("for any target, all the advice gives complete numbers, and each finding works alone") {
  const Table table = messy();
  for (const std::string target : {"outcome", "age", "plan", "day", "member", "sparse"}) {
    CAPTURE(target);
    const std::vector<Finding> findings = advise(table, {target});
    CHECK(std::ranges::is_sorted(findings, {}, &Finding::severity));
    for (const Finding& finding : findings) CHECK_NOTHROW(follow(table, {finding}, {target}));
    const Fitted fitted = follow(table, findings, {target});
    std::vector<Field> blanks = table.fields();
    for (Field& field : blanks) field.cells = Column::allMissing(field.cells.type(), rows);
    for (const Table& result : {fitted.table, replay(fitted.recipe, table.withFields(blanks)).table}) {
      for (const Field& field : result.fields()) {
        CAPTURE(field.name);
        CHECK((field.name == target || (field.cells.type() == ColumnType::number && field.cells.missingCount() == 0)));
      }
    }
  }
}

TEST_CASE("a rare class is balanced last") {
  const Finding last = advise(messy(), {"outcome"}).back();
  CHECK(last.code == "imbalance");
  CHECK_THAT(last.message, ContainsSubstring("\"yes\" in 12 rows (10%)"));
}
