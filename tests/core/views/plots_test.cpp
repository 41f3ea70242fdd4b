#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <cmath>
#include <map>

#include "stats/quantiles.hpp"
#include "support/tables.hpp"
#include "views/bars.hpp"
#include "views/distribution.hpp"
#include "views/missing_map.hpp"
#include "views/scatter.hpp"

namespace tw::test {
namespace {

using Counts = std::vector<std::size_t>;

/// Heavy tails on both sides, and a gap in every twentieth cell.
std::vector<double> wildValues(std::size_t count, std::uint64_t seed) {
  Random random(seed);
  std::vector<double> values(count);
  for (double& value : values) value = random.below(20) == 0 ? missing : std::pow(random.normal(), 3);
  return values;
}

template <class Test>
std::size_t countOf(const std::vector<double>& values, const Test& test) {
  return std::ranges::count_if(values, test);
}

}  // namespace

TEST_CASE("histograms share their edges and count every value") {
  const std::vector<std::vector<double>> values{wildValues(3000, 1), wildValues(500, 2)};
  const auto histograms = sharedHistograms(std::vector{numbers(values[0]), numbers(values[1])}, 30);
  const std::vector<double>& edges = histograms[0].edges;
  REQUIRE(histograms[1].edges == edges);
  for (std::size_t side = 0; side < 2; ++side) {
    Counts wanted;
    for (std::size_t i = 1; i < edges.size(); ++i) {
      wanted.push_back(countOf(values[side], [&](double value) { return value >= edges[i - 1] && value < edges[i]; }));
    }
    CHECK(histograms[side].counts == wanted);
    CHECK(histograms[side].below == countOf(values[side], [&](double value) { return value < edges.front(); }));
    CHECK(histograms[side].above == countOf(values[side], [&](double value) { return value > edges.back(); }));
  }
}

TEST_CASE("evenly spread days and hours fill a histogram evenly") {
  for (const auto& [kind, step] : {std::pair(DateKind::day, microsPerDay), {DateKind::local, microsPerDay / 24}}) {
    std::vector<std::optional<Moment>> moments(200);
    for (Row row = 0; row < moments.size(); ++row) moments[row] = Moment{row * step};
    CHECK(sharedHistograms(std::vector{Column::ofMoments(moments, kind)}, 20)[0].counts == Counts(20, 10));
  }
}

TEST_CASE("a box has Tukey's fences and whiskers") {
  const Box box = boxOf(numbers({-20, 1, 2, 3, 4, 5, 6, 30, 30, missing}));
  CHECK(near({box.q1, box.median, box.q3, box.fences.low, box.fences.high, box.lowWhisker, box.highWhisker},
             {2, 4, 6, -4, 12, 1, 6}));
  CHECK(toJsonText(box.outliers) == R"([{"count":1,"value":-20},{"count":2,"value":30}])");
  CHECK(boxOf(numbers({missing})).count == 0);
  CHECK(boxOf(numbers({7})).highWhisker == 7);
}

TEST_CASE("a box of many values counts every outlier and keeps the extremes") {
  const std::vector<double> values = wildValues(50'000, 3);
  const Box box = boxOf(numbers(values));
  std::size_t counted = 0;
  for (const Stray& stray : box.outliers) counted += stray.count;
  CHECK(counted == countOf(values, [&](double value) { return value < box.fences.low || value > box.fences.high; }));
  CHECK(box.outliers.size() <= 402);
  CHECK(near({box.outliers.front().value, box.outliers.back().value}, quantiles(values, {0, 1})));
}

TEST_CASE("boxes by group are those of the commonest groups, in order") {
  const auto boxes = boxesBy(numbers({1, 10, 3, 20, 99, 5}), texts({"b", "a", "b", "a", "rare", ""}), 2);
  REQUIRE(boxes.size() == 2);
  CHECK(boxes[0].group.text() == "a");
  CHECK(near({boxes[0].median, boxes[1].median}, {15, 2}));
}

TEST_CASE("bars count the commonest values of both columns in each") {
  const Bars bars = barsOf(std::vector{texts({"y", "x", "", "z", "y"}), texts({"x", "x", "w", "y"})}, 2);
  CHECK(toJsonText(bars) == R"({"series":[{"counts":[1,2],"missing":1,"others":1},)"
                            R"({"counts":[2,1],"missing":0,"others":1}],"values":["x","y"]})");
}

TEST_CASE("a scatter lists each isolated point and counts the rest in their cells") {
  const std::vector<double> x = wildValues(20'000, 4);
  const std::vector<double> y = wildValues(20'000, 5);
  const Scatter scatter =
      scatterOf(Table({{"x", numbers(x)}, {"y", numbers(y)}}), {.x = "x", .y = "y", .outliers = std::vector<Row>{}});
  const auto step = [](const ScatterAxis& axis, double value) {
    return std::min<std::size_t>(axis.steps - 1,
                                 (value - axis.low) / (axis.high - axis.low) * static_cast<double>(axis.steps));
  };
  std::map<std::size_t, std::vector<double>> xsInCell;
  for (std::size_t row = 0; row < x.size(); ++row) {
    if (!isMissing(x[row] + y[row]))
      xsInCell[step(scatter.y, y[row]) * scatter.x.steps + step(scatter.x, x[row])].push_back(x[row]);
  }
  ScatterLayer wanted;
  for (const auto& [cell, xs] : xsInCell) {
    if (xs.size() <= 2) {
      wanted.x.insert(wanted.x.end(), xs.begin(), xs.end());
    } else {
      wanted.cells.push_back(cell);
      wanted.cellCounts.push_back(xs.size());
    }
  }
  REQUIRE(scatter.layers.size() == 1);
  CHECK(std::ranges::is_permutation(scatter.layers[0].x, wanted.x));
  CHECK(scatter.layers[0].cells == wanted.cells);
  CHECK(scatter.layers[0].cellCounts == wanted.cellCounts);
}

TEST_CASE("evenly spread whole numbers fill a scatter's cells evenly") {
  std::vector<double> x(15'000);
  for (std::size_t row = 0; row < x.size(); ++row) x[row] = static_cast<double>(row % 150);
  const Scatter scatter =
      scatterOf(Table({{"x", numbers(x)}, {"y", numbers(std::vector<double>(x.size()))}}), {.x = "x", .y = "y"});
  CHECK(scatter.layers.at(0).cellCounts == Counts(75, 200));
}

TEST_CASE("a scatter has a line with and without the outliers, and can zoom past them") {
  const Table table({{"x", numbers({1, 2, 3, 4, 5, missing})}, {"y", numbers({2, 4, 6, 8, 110, 1})}});
  const Scatter scatter = scatterOf(table, {.x = "x", .y = "y", .zoom = true});
  CHECK(near({scatter.line.slope, scatter.lineWithoutOutliers.slope, scatter.y.high}, {22, 2, 8}));
  CHECK(scatter.outliers == 1);
  CHECK(scatter.beyond == 1);
  CHECK_THROWS_AS(scatterOf(table, {.x = "x", .y = "y", .outliers = std::vector<Row>{6}}), Error);
}

TEST_CASE("a scatter keeps made rows and groups apart") {
  const Lineage lineage = Lineage({.rowCount = 3}).withChildren(std::vector<Lineage::Parents>{{1, 2}});
  const Table table({{"x", numbers({1, 2, 4, 3})}, {"kind", texts({"a", "b", "b", "b"})}}, lineage);
  std::vector<std::string> layers;
  for (const ScatterLayer& layer : scatterOf(table, {.x = "x", .y = "x", .by = "kind"}).layers) {
    layers.push_back(say("{} {} {}", nameOf(layer.kind), layer.group.text(), toJsonText(layer.x)));
  }
  CHECK(layers == std::vector<std::string>{"ordinary a [1]", "ordinary b [2,4]", "made b [3]"});
  CHECK(scatterOf(table.take({}), {.x = "x", .y = "x", .by = "kind"}).layers.empty());
}

TEST_CASE("the map of missing cells counts them in each band") {
  const std::vector columns{numbers({missing, 1, 1, missing, missing, 1, missing})};
  const MissingMap map = missingMapOf(columns, 7, 3);
  CHECK(map.starts == Counts{0, 2, 4, 7});
  CHECK(map.counts == std::vector<Counts>{{1, 1, 2}});
  CHECK(missingMapOf(columns, 7, 100).counts[0] == Counts{1, 0, 0, 1, 1, 0, 1});
  CHECK(missingMapOf(std::vector{numbers({})}, 0, 100).starts == Counts{0});
}

}  // namespace tw::test
