#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <cmath>
#include <map>

#include "stats/order.hpp"
#include "support/clouds.hpp"
#include "support/tables.hpp"

using namespace tw;
using namespace tw::test;

namespace {

constexpr Row rowCount = 200;

bool isMinority(Row row) { return row % 4 == 0; }

/// Two classes that overlap.
Matrix points() {
  Matrix cells = cloud(rowCount, 3);
  for (Row row = 0; row < rowCount; ++row) cells(row, 0) += isMinority(row) ? 1.5 : 0;
  return cells;
}

Table balanced(const Matrix& cells, std::string_view step) {
  std::vector<Field> fields = tableOf(cells).fields();
  std::vector<std::string> labels(rowCount);
  for (Row row = 0; row < rowCount; ++row) labels[row] = isMinority(row) ? "few" : "many";
  fields.push_back({.name = "y", .cells = texts(labels)});
  return fitSteps(Table(fields), say(R"([{{ "step": "{}", "scale": false }}])", step), {.target = "y"}).table;
}

/// By brute force.
std::vector<Row> nearest(const Matrix& cells, Row row, std::size_t k, bool inItsClass) {
  std::vector<double> squares(rowCount);
  for (Row other = 0; other < rowCount; ++other) {
    if (other == row || (inItsClass && isMinority(other) != isMinority(row))) squares[other] = missing;
    for (std::size_t c = 0; c < cells.columns(); ++c) squares[other] += std::pow(cells(row, c) - cells(other, c), 2);
  }
  std::vector<Row> rows = sortedRows(squares);
  rows.resize(k);
  return rows;
}

double strangersNear(const Matrix& cells, Row row, std::size_t k) {
  return static_cast<double>(std::ranges::count(nearest(cells, row, k, false), false, isMinority));
}

/// Checks that each row of the minority starts its share of the 100 new rows, to within one.
void checkStarts(const Table& table, FunctionRef<double(Row)> weightOf) {
  REQUIRE(table.rowCount() == 300);
  std::map<Row, double> starts;
  for (Row row = rowCount; row < table.rowCount(); ++row) starts[table.lineage().parents(row)->front()] += 1;
  double total = 0;
  for (Row row = 0; row < rowCount; row += 4) total += weightOf(row);
  for (Row row = 0; row < rowCount; row += 4) CHECK(std::abs(starts[row] - 100 * weightOf(row) / total) < 1);
}

}  // namespace

TEST_CASE("a SMOTE row lies on the line from its parent to one of that row's five nearest in the class") {
  const Matrix cells = points();
  const Table table = balanced(cells, "sample.smote");
  checkStarts(table, [](Row) { return 1.0; });
  for (Row row = rowCount; row < table.rowCount(); ++row) {
    const auto [from, to] = *table.lineage().parents(table.lineage().id(row));
    CHECK(std::ranges::count(nearest(cells, from, 5, true), to) == 1);
    std::vector<double> shares;
    shares.reserve(cells.columns());
    for (std::size_t c = 0; c < cells.columns(); ++c) {
      shares.push_back((table.fields()[c].cells.number(row) - cells(from, c)) / (cells(to, c) - cells(from, c)));
    }
    CHECK(near(shares, std::vector<double>(3, std::clamp(shares[0], 0.0, 1.0))));
  }
}

TEST_CASE("Borderline-SMOTE starts only from rows in danger") {
  const Matrix cells = points();
  checkStarts(balanced(cells, "sample.borderlineSmote"), [&](Row row) {
    const double strangers = strangersNear(cells, row, 10);
    return strangers >= 5 && strangers < 10 ? 1.0 : 0.0;
  });
}

TEST_CASE("ADASYN starts from a row as often as other classes surround it") {
  const Matrix cells = points();
  checkStarts(balanced(cells, "sample.adasyn"), [&](Row row) { return strangersNear(cells, row, 5); });
}

TEST_CASE("a SMOTE row lacks a number only where a parent does") {
  const Matrix cells = withGaps(points(), 0.2);
  const Table table = balanced(cells, "sample.smote");
  std::size_t gaps = 0;
  for (Row row = rowCount; row < table.rowCount(); ++row) {
    if (!table["x1"].isMissing(row)) continue;
    const auto [from, to] = *table.lineage().parents(row);
    CHECK((isMissing(cells(from, 1)) || isMissing(cells(to, 1))));
    ++gaps;
  }
  CHECK(gaps > 0);
}
