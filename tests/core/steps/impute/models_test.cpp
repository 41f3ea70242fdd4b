#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <cmath>

#include "support/clouds.hpp"
#include "support/tables.hpp"

using namespace tw;
using namespace tw::test;

namespace {

/// Enough rows for the work to be cut into pieces.
constexpr std::size_t rowCount = 3000;

std::string stepsFor(std::string_view method) {
  return say(R"([{{ "step": "impute.{}"{} }}])", method, method == "forest" ? R"(, "trees": 5, "rounds": 2)" : "");
}

}  // namespace

TEST_CASE("a model imputer beats the mean, alike on any thread count and for a few rows alone") {
  const std::string method = GENERATE("knn", "regression", "forest");
  CAPTURE(method);
  const Matrix truth = cloud(rowCount, 5);
  const Table holed = tableOf(withGaps(truth, 0.1));
  const auto fitOn = [&](std::size_t count) {
    const Threads threads(count);
    return fitSteps(holed, stepsFor(method));
  };
  const auto errorOf = [&](const Table& filled) {
    double squares = 0;
    for (const Row row : holed["x0"].missingRows()) squares += std::pow(filled["x0"].number(row) - truth(row, 0), 2);
    return std::sqrt(squares);
  };
  const Fitted fitted = fitOn(1);
  CHECK(errorOf(fitted.table) < errorOf(fitSteps(holed, stepsFor("mean")).table) / 2);
  CHECK(fitOn(3).table["x0"].numbers() == fitted.table["x0"].numbers());
  const std::vector<Row> few{holed["x0"].missingRows().back(), 0, holed["x0"].missingRows().front()};
  CHECK(replay(fitted.recipe, holed.take(few)).table["x0"].numbers() == fitted.table["x0"].take(few).numbers());
}
