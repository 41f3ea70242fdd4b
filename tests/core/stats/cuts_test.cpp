#include "stats/cuts.hpp"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <cmath>

#include "stats/folds.hpp"
#include "support/tables.hpp"

using namespace tw;
using namespace tw::test;

TEST_CASE("the search among cuts agrees with counting them") {
  Random random(1);
  std::vector<double> cuts;
  for (int size = 0; size < 40; ++size) {
    std::vector<double> values{missing};
    for (int value = -1; value <= size; ++value) values.push_back(value);
    std::vector<std::uint32_t> found(values.size(), 99);
    countCutsUpTo(cuts, values, found);
    std::vector<std::uint32_t> wanted(values.size());
    std::ranges::transform(values, wanted.begin(), [&](double value) {
      return std::ranges::count_if(cuts, [&](double cut) { return cut <= value; });
    });
    CHECK(found == wanted);
    cuts.push_back((cuts.empty() ? 0 : cuts.back()) + random.below(3));
  }
}

TEST_CASE("with any ties, no bin is empty and a value that fills more than a bin is alone in its own") {
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    Random random(seed);
    std::vector<double> values(1 + random.below(60));
    for (double& value : values) value = std::round(std::pow(2 * random.normal(), 3) / 10);
    const std::size_t bins = 1 + random.below(8);
    const Tally tally(numbers(values));
    const std::vector<double> cuts = equalFrequencyCuts(tally, bins);
    std::vector<std::uint32_t> places(tally.values().size());
    countCutsUpTo(cuts, tally.values(), places);
    for (std::uint32_t bin = 0; bin <= cuts.size(); ++bin) REQUIRE(std::ranges::count(places, bin) > 0);
    for (std::size_t i = 0; i < places.size(); ++i) {
      if (tally.count(i) * bins > values.size()) REQUIRE(std::ranges::count(places, places[i]) == 1);
    }
  }
}

TEST_CASE("folds share out each class evenly") {
  std::vector<std::string> labels(103, "common");
  std::fill_n(labels.begin(), 10, "rare");
  const Groups folds = dealFolds(texts(labels), 5, Random(1));
  for (std::size_t fold = 0; fold < 5; ++fold) {
    CHECK(std::ranges::count_if(folds[fold], [](Row row) { return row < 10; }) == 2);
    CHECK((folds[fold].size() == 20 || folds[fold].size() == 21));
  }
}
