#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <numeric>

#include "stats/bounds.hpp"
#include "stats/kinds.hpp"
#include "stats/moments.hpp"
#include "stats/order.hpp"
#include "stats/profile.hpp"
#include "stats/quantiles.hpp"
#include "support/tables.hpp"

using namespace tw;
using namespace tw::test;

namespace {

/// Values of several awkward shapes, a tenth of them missing, though never the first.
std::vector<double> awkwardValues(int shape, std::size_t count) {
  Random random(shape);
  std::vector<double> values(count);
  for (std::size_t i = 0; i < count; ++i) {
    const std::array shapes{random.normal(),
                            std::exp(40 * random.normal()),
                            random.below(3) - 1.0,
                            1.7e9 + static_cast<double>(i),
                            random.below(20'000) * 1.0,
                            std::round(1e6 * random.normal()),
                            random.below(3) / 3.0};
    values[i] = i > 0 && random.below(10) == 0 ? missing : shapes[shape];
  }
  return values;
}

}  // namespace

TEST_CASE("order statistics are those of a plain sort") {
  const std::vector<double> values = awkwardValues(GENERATE(0, 1, 2, 3, 4, 5, 6), GENERATE(2, 301, 40'001));
  const Column column = GENERATE(false, true) ? numbers(values).take(rowRange(0, values.size())) : numbers(values);
  std::vector<double> sorted = column.known();
  std::ranges::sort(sorted);

  const std::vector shares{0.0, 0.25, 0.5, 0.999, 1.0};
  const Tally tally(column);
  std::vector<double> wanted;
  for (const double share : shares) {
    const double position = share * static_cast<double>(sorted.size() - 1);
    const double low = sorted[static_cast<std::size_t>(position)];
    wanted.push_back(std::lerp(low, sorted[static_cast<std::size_t>(std::ceil(position))], std::fmod(position, 1)));
    CHECK(near({tally.quantile(share)}, {wanted.back()}, 1e-12));
  }
  CHECK(near(quantiles(column, shares), wanted, 1e-12));
  CHECK(near(quantiles(values, shares), wanted, 1e-12));
  CHECK((extremesOf(column).min == sorted.front() && extremesOf(column).max == sorted.back()));

  std::vector<Row> outside = rowRange(0, values.size());
  std::erase_if(outside, [&](Row row) { return !(values[row] < wanted[1] || values[row] > wanted[2]); });
  CHECK(rowsOutside(column, wanted[1], wanted[2]) == outside);

  std::vector<Row> rows = rowRange(0, values.size());
  std::ranges::stable_sort(rows, {}, [&](Row row) { return isMissing(values[row]) ? 1e308 : values[row]; });
  CHECK(sortedRows(values) == rows);
}

TEST_CASE("a tally spans all stored integers, and is empty where the rows shown are gaps") {
  const Column column = numbers({2'147'483'647, missing, -2'147'483'647, 2'147'483'646});
  CHECK(Tally(column).values() == std::vector<double>{-2'147'483'647, 2'147'483'646, 2'147'483'647});
  CHECK(Tally(column.take({0, 1, 3, 0})).count(1) == 2);
  CHECK(Tally(column.take({2, 1, 1})).total() == 1);
  CHECK(Tally(column.take({1, 1})).total() == 0);
  CHECK(isMissing(extremesOf(column.take({1, 1})).max));
}

TEST_CASE("moments hold at any offset and magnitude") {
  const double unit = GENERATE(1e-200, 1e-18, 1.0, 5e307);
  const Moments moments = momentsOf(numbers({unit, missing, 2 * unit, 3 * unit}));
  CHECK(near({moments.mean / unit, moments.deviation / unit, moments.sampleDeviation() / unit},
             {2, std::sqrt(2.0 / 3), 1}));
  CHECK(momentsOf(numbers({0.1, 0.1, 0.1})).deviation == 0);

  std::vector<double> times(100'001);
  std::iota(times.begin(), times.end(), 1.7e12);
  CHECK(near({momentsOf(numbers(times)).deviation}, {std::sqrt((100'001.0 * 100'001 - 1) / 12)}));
}

TEST_CASE("the profile of numbers is pandas' description of them") {
  const ColumnProfile profile = profileOf({"x", numbers({2, 4, 4, missing, 3, 7, 99})});
  const Distribution& numbers = profile.distribution.value();
  CHECK((profile.count == 6 && profile.missing == 1 && profile.distinct == 5 && numbers.outliers == 1));
  CHECK(near({numbers.mean, numbers.q1, numbers.median, numbers.q3}, {119.0 / 6, 3.25, 4, 6.25}));
  CHECK(profile.commonest[0].value == Literal{4.0});
  CHECK(profile.commonest[1].value == Literal{2.0});
}

TEST_CASE("the profile of text lists its commonest labels") {
  const ColumnProfile profile = profileOf({"x", texts({"b", "c", "", "c", "a"})});
  CHECK(toJsonText(profile.commonest) ==
        R"([{"count":2,"value":"c"},{"count":1,"value":"a"},{"count":1,"value":"b"}])");
}

TEST_CASE("one wild value does not flatten a histogram") {
  std::vector<double> values(100);
  for (std::size_t i = 0; i < values.size(); ++i) values[i] = static_cast<double>(i) / 100;
  values.push_back(1e9);
  const Tally tally(numbers(values));
  const Histogram histogram = histogramOf(tally, roundEdges(tally, 5));
  CHECK(histogram.edges == std::vector<double>{0, 0.2, 0.4, 0.6, 0.8, 1});
  CHECK(histogram.counts == std::vector<std::size_t>(5, 20));
  CHECK(histogram.above == 1);
}

TEST_CASE("the bins of a date's histogram hold equally many days") {
  std::vector<std::optional<Moment>> days(100);
  for (std::size_t day = 0; day < days.size(); ++day) days[day] = Moment{static_cast<std::int64_t>(day) * microsPerDay};
  const ColumnProfile profile = profileOf({"day", Column::ofMoments(days, DateKind::day)});
  CHECK(profile.distribution.value().histogram.counts == std::vector<std::size_t>(20, 5));
}

TEST_CASE("ids are told from measurements and categories") {
  std::vector<double> counter(60);
  std::iota(counter.begin(), counter.end(), 1);
  CHECK(countsRows(numbers(counter)));
  std::swap(counter[3], counter[4]);
  CHECK_FALSE(countsRows(numbers(counter)));
  for (const char* name : {"PassengerId", "customer_ID", "Row No", "id"}) CHECK(isNamedAsId({name, numbers(counter)}));
  for (const char* name : {"acid", "paid", "price index"}) CHECK_FALSE(isNamedAsId({name, numbers(counter)}));
  CHECK_FALSE(isNamedAsId({"store_id", numbers({1, 2, 1, 2, 1, 2})}));
  CHECK(isNamedAsId({"No", numbers(counter)}));
  CHECK_FALSE(isNamedAsId({"NO", numbers({1.5, 20.25, 3})}));
  CHECK(hasFewLabels(texts({"a", "b", "a"})));
  CHECK_FALSE(hasFewLabels(texts({"a", "b", "c"})));
}
