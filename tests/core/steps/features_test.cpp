#include "steps/features.hpp"

#include <catch2/catch_test_macros.hpp>
#include <cmath>

#include "support/tables.hpp"

using namespace tw;
using namespace tw::test;

namespace {

const std::vector<std::string> names{"x", "colour"};

Table tableOf(std::vector<double> x, const std::vector<std::string>& colours) {
  return Table({{.name = "x", .cells = numbers(std::move(x))}, {.name = "colour", .cells = texts(colours)}});
}

Table training() { return tableOf({1e15 + 1, 1e15 + 5, missing, 1e15 + 3}, {"red", "blue", "red", ""}); }

}  // namespace

TEST_CASE("features standardise numbers at any offset, and give each label a column, the commonest first") {
  const Features features(training(), names);
  const Matrix cells = features.matrix(training());
  const double height = std::sqrt(0.5);
  CHECK(features.sources() == std::vector<std::size_t>{0, 1, 1});
  CHECK(near(cells.column(0), {-std::sqrt(1.5), std::sqrt(1.5), 0, 0}));
  CHECK(near(cells.column(1), {height, 0, height, height * 2 / 3}));
  CHECK(near(cells.column(2), {0, height, 0, height / 3}));
}

TEST_CASE("saved features keep gaps and units where asked, and give an unseen label the next code") {
  Features loaded;
  loadText(toJsonText(Features(training(), names, {.scale = false, .fillGaps = false, .labels = LabelsAs::codes})),
           [&](Archive& archive) { archive.transfer(loaded); });
  const Matrix cells = loaded.matrix(tableOf({1e15 + 13, missing, 1e15}, {"green", "blue", ""}));
  CHECK(near(cells.column(0), {10, missing, -3}));
  CHECK(near(cells.column(1), {2, 1, missing}));
}
