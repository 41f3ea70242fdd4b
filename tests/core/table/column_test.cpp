#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <utility>

#include "support/tables.hpp"
#include "table/packer.hpp"
#include "table/splice.hpp"

using namespace tw;
using namespace tw::test;
using Cells = std::vector<std::string>;

namespace {

/// 2.50, 1e3, a gap and -3, as a file spelt them.
Column prices() {
  auto labels = std::make_shared<Labels>();
  labels->append("1e3");
  return Column({.values = Packed(std::vector<double>{2.5, 1000, missing, -3}, 2),
                 .detail = Packed(std::vector<double>{2, -2, missing, 0}),
                 .labels = labels});
}

Column reloaded(const Column& column) {
  Column loaded;
  loadText(toJsonText(column), [&](Archive& archive) { archive.transfer(loaded); });
  return loaded;
}

}  // namespace

TEST_CASE("numbers are stored in the narrowest form that gives them back exactly") {
  const auto bytesFor = [](const std::vector<double>& values, int scale) {
    const Packed packed(values, scale);
    CHECK(near(Column::ofNumbers(packed).numbers(), values, 0));
    return packed.bytes() / values.size();
  };
  CHECK(bytesFor({7, 7, 7}, 0) == 0);
  CHECK(bytesFor({0, 1, missing, -127}, 0) == 1);
  CHECK(bytesFor({-128, 1}, 0) == 2);
  CHECK(bytesFor({0.07, 327.67, missing}, 2) == 2);
  CHECK(bytesFor({0.07, 327.68}, 2) == 4);
  CHECK(bytesFor({-2147483648.0, 1}, 0) == 8);
  CHECK(bytesFor({0.1 + 0.2, 1}, 2) == 8);
  CHECK(bytesFor({1e-320, 1e308}, 2) == 8);
}

TEST_CASE("a column refuses an infinity") {
  CHECK_THROWS_WITH(numbers({1, std::numeric_limits<double>::infinity()}),
                    Catch::Matchers::ContainsSubstring("too large"));
}

TEST_CASE("cells keep their spelling when others change or move") {
  CHECK(cells(prices()) == Cells{"2.50", "1e3", "", "-3"});
  CHECK(cells(patch(prices(), std::vector<Row>{2}, numbers({1.0 / 3}))) ==
        Cells{"2.50", "1e3", "0.3333333333333333", "-3"});
  CHECK(cells(concat(prices().take({3, 0}), prices().take({1}))) == Cells{"-3", "2.50", "1e3"});
  CHECK(cells(concat(numbers({5}), prices())) == Cells{"5", "2.50", "1e3", "", "-3"});
  CHECK(cells(erase(prices(), std::vector<Row>{0, 3})) == Cells{"", "1e3", "", ""});
  CHECK(cells(detach(prices())) == Cells{"2.5", "1000", "", "-3"});
}

TEST_CASE("patched text keeps one code for each label") {
  const Column patched = patch(texts({"a", "", "b", ""}), std::vector<Row>{1, 3}, texts({"c", "b"}));
  CHECK(cells(patched) == Cells{"a", "c", "b", "b"});
  CHECK(patched.codes() == std::vector{0, 2, 1, 1});
}

TEST_CASE("dates hold microseconds and offsets in any year") {
  const std::vector<std::optional<Moment>> moments{Moment::at({9999, 12, 31, 23, 59, 59, 999'999}, -210), std::nullopt,
                                                   Moment::at({1, 1, 1, 0, 0, 0, 250'000})};
  const Column column = Column::ofMoments(moments, DateKind::instant);
  CHECK(cells(column) == Cells{"9999-12-31T23:59:59.999999-03:30", "", "0001-01-01T00:00:00.250Z"});
  CHECK(cells(reloaded(column)) == cells(column));
  CHECK(Moment::at({1969, 7, 20, 20, 17}).weekday() == 7);
  CHECK_FALSE(CivilTime{1900, 2, 29}.exists());
}

TEST_CASE("a saved column holds only the cells that it shows") {
  CHECK(toJsonText(texts({"secret", "shown", ""}).take({1, 2})) == R"({"cells":["shown",null],"type":"text"})");
  CHECK(reloaded(numbers({0.1 + 0.2, -1e300})).numbers() == std::vector{0.1 + 0.2, -1e300});
}

TEST_CASE("integers that come in stretches are widened only as they need it") {
  constexpr std::int32_t gap = missingInteger<std::int32_t>;
  const std::vector<std::vector<std::int32_t>> stretches{
      std::vector(3000, gap), {gap}, {5, -127}, {128}, {gap, 40'000}};
  const std::array<std::size_t, 5> bytesEach{0, 0, 1, 2, 4};
  for (std::size_t count = 1; count <= stretches.size(); ++count) {
    Packer packer(3006);
    std::vector<double> expected;
    for (const std::vector<std::int32_t>& stretch : std::span(stretches).first(count)) {
      packer.append(stretch);
      for (const std::int32_t value : stretch) expected.push_back(value == gap ? missing : value / 10.0);
    }
    const Packed packed = std::move(packer).finish(1);
    CHECK(near(Column::ofNumbers(packed).numbers(), expected, 0));
    CHECK(packed.bytes() == bytesEach[count - 1] * expected.size());
    CHECK(std::cmp_equal(packed.missingCount(), std::ranges::count_if(expected, isMissing)));
  }
}
