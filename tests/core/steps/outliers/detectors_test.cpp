#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "models/detectors/scorer.hpp"
#include "stats/chi_square.hpp"
#include "support/clouds.hpp"
#include "support/tables.hpp"

using namespace tw;
using namespace tw::test;
using Catch::Matchers::ContainsSubstring;
using Numbers = std::vector<double>;

namespace {

Fitted detect(const Table& table, std::string_view name, std::string_view options = R"("contamination": 0.05)") {
  return fitSteps(table, say(R"([{{"step": "outliers.{}", {}}}])", name, options));
}

Numbers scoresOf(const Table& table) { return table["outlier_score"].numbers(); }
std::ptrdiff_t flaggedIn(const Table& table) { return std::ranges::count(table["outlier"].numbers(), 1); }
Table column(Numbers values) { return Table({{"x", numbers(std::move(values))}}); }

auto everyDetector() {
  return Catch::Generators::values<std::string_view>(
      {"isolationForest", "lof", "oneClassSvm", "hbos", "ecod", "knn", "mahalanobis", "ensemble"});
}

}  // namespace

TEST_CASE("a detector gives the rows that it was fitted on the same scores later, on any number of threads") {
  const std::string_view name = GENERATE(everyDetector());
  const Table table = tableOf(GENERATE(withGaps(cloud(300, 3), 0.05), lattice(200, 2, 6)));
  CAPTURE(name);
  const Fitted fitted = detect(table, name);
  CHECK(scoresOf(replay(fitted.recipe, table).table) == scoresOf(fitted.table));
  const Threads threads(3);
  CHECK(scoresOf(detect(table, name).table) == scoresOf(fitted.table));
}

TEST_CASE("a detector flags nothing among equal rows, however few") {
  const std::string_view name = GENERATE(everyDetector());
  CAPTURE(name);
  for (const std::size_t rows : {1, 2, 30}) {
    CHECK(flaggedIn(detect(column(Numbers(rows, 7)), name).table) == 0);
    CHECK(flaggedIn(detect(column(Numbers(rows, 7)), name, R"("action": "flag")").table) == 0);
  }
}

TEST_CASE("LOF counts equal rows once") {
  const Table scored = detect(column({5, 5, 5, 5, 5.1, 5.2, 5.3, 9}), "lof", R"("k": 3)").table;
  CHECK(
      near(scoresOf(scored), {0.916667, 0.916667, 0.916667, 0.916667, 1.095238, 1.095238, 0.916667, 14.928571}, 1e-6));
}

TEST_CASE("HBOS scores a label by its count, a new one as half a row, and a gap as the mean") {
  const Fitted fitted = detect(Table({{"kind", texts({"a", "a", "a", "a", "b", "b"})}}), "hbos");
  const Table next({{"kind", texts({"a", "b", "c", ""})}});
  CHECK(near(scoresOf(replay(fitted.recipe, next).table), {0, std::log(2), std::log(8), std::log(2) / 3}));
}

TEST_CASE("HBOS with bins of equal frequency scores a value by the width of its bin") {
  // The edges are 0, 2.5 and 12.5, with three rows between each pair.
  const Table scored = detect(column({0, 1, 2, 3, 5, 12.5}), "hbos", R"("bins": 2, "binning": "equalFrequency")").table;
  CHECK(near(scoresOf(scored), {0, 0, 0, std::log(4), std::log(4), std::log(4)}));
}

TEST_CASE("ECOD keeps the tails of a long column to a thousandth") {
  const std::size_t rows = exactTailValues + 5000;
  Matrix points(rows, 1);
  Numbers wanted(rows);
  for (std::size_t row = 0; row < rows; ++row) {
    points(row, 0) = static_cast<double>(row);
    wanted[row] = std::log(static_cast<double>(rows) / static_cast<double>(std::min(row + 1, rows - row)));
  }
  CHECK(near(tailProbability()->fit(points, 0).values, wanted, 1e-3));
}

TEST_CASE("rows tied at the cut are all flagged, unless that is over three times the share") {
  const auto withTies = [](std::size_t ties) {
    Numbers values(100, 40);
    for (std::size_t row = ties; row < 100; ++row) values[row] = static_cast<double>(row) / 100;
    return detect(column(values), "hbos", R"("contamination": 0.01)");
  };
  CHECK(flaggedIn(withTies(3).table) == 3);
  CHECK(flaggedIn(withTies(4).table) == 0);
  CHECK_THAT(noticesOf(withTies(4).report), ContainsSubstring("4 rows are tied"));
}

TEST_CASE("the cut can be a fence on the scores, or a score") {
  // The distances to the nearest neighbour are 1, 1, 2, 3, 4 and 20: quartiles 1.25 and 3.75, mean 5.17,
  // deviation 6.72.
  const auto flagged = [](std::string_view cut) {
    return flaggedIn(detect(column({0, 1, 3, 6, 10, 30}), "knn", say(R"("k": 1, "scale": false, {})", cut)).table);
  };
  CHECK(flagged(R"("cut": "iqr")") == 1);
  CHECK(flagged(R"("cut": "zScore")") == 0);
  CHECK(flagged(R"("threshold": 3)") == 3);
  CHECK_THROWS_WITH(flagged(R"("threshold": 3, "cut": "iqr")"), ContainsSubstring("only one"));
}

TEST_CASE("a detector that learns from a sample says so, and scores every row") {
  const Fitted fitted = detect(tableOf(cloud(5000, 2)), "knn", R"("sampleSize": 100, "contamination": 0.1)");
  CHECK_THAT(noticesOf(fitted.report), ContainsSubstring("sample of 100 of the 5,000 rows"));
  CHECK(flaggedIn(fitted.table) == 500);
}

TEST_CASE("chi-square quantiles are those of the tables") {
  CHECK(near({chiSquareQuantile(0.975, 1), chiSquareQuantile(0.975, 10), chiSquareQuantile(0.95, 100)},
             {5.0239, 20.483, 124.34}, 1e-4));
}
