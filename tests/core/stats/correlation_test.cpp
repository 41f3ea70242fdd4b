#include "stats/correlation.hpp"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <cmath>

#include "base/words.hpp"
#include "support/tables.hpp"

using namespace tw;
using namespace tw::test;

namespace {

double byDefinition(const std::vector<double>& x, const std::vector<double>& y) {
  std::vector<std::pair<long double, long double>> pairs;
  for (std::size_t row = 0; row < x.size(); ++row) {
    if (!isMissing(x[row] + y[row])) pairs.emplace_back(x[row], y[row]);
  }
  long double meanX = 0;
  long double meanY = 0;
  for (const auto& [a, b] : pairs) meanX += a / pairs.size(), meanY += b / pairs.size();
  long double xx = 0;
  long double yy = 0;
  long double xy = 0;
  for (const auto& [a, b] : pairs) {
    xx += (a - meanX) * (a - meanX);
    yy += (b - meanY) * (b - meanY);
    xy += (a - meanX) * (b - meanY);
  }
  return static_cast<double>(xy / std::sqrt(xx * yy));
}

}  // namespace

TEST_CASE("correlations agree with their definition on long and on wide tables with gaps") {
  const auto [rows, width] = GENERATE(std::pair<Row, Row>{9001, 7}, std::pair<Row, Row>{41, 211});
  Random random(1);
  std::vector values(width, std::vector<double>(rows));
  std::vector<Column> columns;
  for (Row c = 0; c < width; ++c) {
    for (Row row = 0; row < rows; ++row) {
      const bool gap = c % 3 == 1 && random.uniform() < 0.2;
      values[c][row] = gap ? missing : 1e4 * c + random.normal() + (c > 0 ? values[0][row] : 0);
    }
    columns.push_back(numbers(values[c]));
  }
  const auto found = correlationsOf(columns);
  for (Row a = 0; a < width; a += 1 + width / 20) {
    std::vector<double> wanted(width);
    for (Row b = 0; b < width; ++b) wanted[b] = byDefinition(values[a], values[b]);
    CHECK(near(found[a], wanted));
  }
  const Threads three(3);
  CHECK(correlationsOf(columns) == found);
}

TEST_CASE("a pair is judged on the rows that it shares") {
  const std::vector columns{numbers({1, 2, 3, 1e15}), numbers({6, 4, 2, missing}), numbers({5, 5, 5, 9}),
                            numbers({missing, missing, missing, 1})};
  CHECK(near(correlationsOf(columns)[1], {-1, 1, missing, missing}));
  CHECK(isMissing(correlationsOf(columns, 4)[0][1]));
}

TEST_CASE("the filter of a wide table drops what comparing every pair by its definition drops") {
  const double threshold = GENERATE(0.93, 0.99);
  const double gaps = GENERATE(0.0, 0.15);
  constexpr Row rows = 900;
  Random random(2);
  // Every third column follows the one before it, or its opposite, with noise around what the threshold allows.
  std::vector values(48, std::vector<double>(rows));
  for (Row c = 0; c < values.size(); ++c) {
    const double noise = std::sqrt(1 / (threshold * threshold) - 1) * (0.7 + 0.6 * random.uniform());
    for (Row row = 0; row < rows; ++row) {
      const double fresh = random.normal() * (c % 5 == 0 && row % 16 == 0 ? 3 : 1);
      values[c][row] = c % 3 == 2 ? (c % 2 == 0 ? 1 : -1) * values[c - 1][row] + noise * fresh : fresh;
    }
  }
  std::vector<Field> fields;
  std::vector<Row> kept;
  std::vector<std::string> wanted;
  for (Row c = 0; c < values.size(); ++c) {
    for (double& value : values[c]) value = random.uniform() < gaps ? missing : value;
    fields.push_back({.name = say("x{}", c), .cells = numbers(values[c])});
    const auto repeats = [&](Row earlier) { return std::abs(byDefinition(values[earlier], values[c])) > threshold; };
    if (std::ranges::any_of(kept, repeats)) continue;
    kept.push_back(c);
    wanted.push_back(fields.back().name);
  }
  const Table table(fields);
  CHECK((kept.size() > 34 && kept.size() < 46));
  CHECK(correlationCandidates(table.columns(table.names()), threshold).size() <= 32);
  const std::string steps = say(R"([{{"step": "reduce.highCorrelation", "threshold": {}}}])", threshold);
  CHECK(fitSteps(table, steps).table.names() == wanted);
}
