#include "table/reservoir.hpp"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>

using namespace tw;

namespace {

/// The rows 0 to `rows`, each with its index as a number and as text, sampled in batches of `batch`.
Table sampled(Row rows, Row batch, std::size_t count, std::uint64_t seed) {
  std::vector<double> numbers(rows);
  std::vector<std::optional<std::string>> texts(rows);
  for (Row row = 0; row < rows; ++row) {
    numbers[row] = row;
    texts[row] = std::to_string(row);
  }
  const Table all({{.name = "n", .cells = Column::ofNumbers(numbers)}, {.name = "t", .cells = Column::ofTexts(texts)}});
  Reservoir reservoir(count, seed);
  for (Row begin = 0; begin < rows; begin += batch)
    reservoir.add(all.take(rowRange(begin, std::min(rows, begin + batch))));
  return reservoir.finish();
}

}  // namespace

TEST_CASE("a reservoir keeps whole rows in their order, wherever the batches end") {
  const Table sample = sampled(5000, 37, 100, 1);
  const std::vector<double> numbers = sample["n"].numbers();
  REQUIRE(numbers.size() == 100);
  CHECK(std::ranges::adjacent_find(numbers, std::greater_equal()) == numbers.end());
  for (Row row = 0; row < 100; ++row) CHECK(sample["t"].text(row) == sample["n"].text(row));
  CHECK(sample["t"].labels().size() == 100);
  CHECK(sampled(5000, 5000, 100, 1)["n"].numbers() == numbers);
  CHECK(sampled(5000, 37, 100, 2)["n"].numbers() != numbers);
}

TEST_CASE("a reservoir keeps all of a short stream") {
  CHECK(sampled(3, 2, 10, 0)["n"].numbers() == std::vector<double>{0, 1, 2});
}

TEST_CASE("a reservoir gives every row the same chance") {
  std::vector<int> times(20);
  for (std::uint64_t seed = 0; seed < 400; ++seed) {
    for (const double row : sampled(20, 3, 5, seed)["n"].numbers()) ++times[static_cast<std::size_t>(row)];
  }
  // Binomial, with a mean of 100 and a deviation of 8.7.
  CHECK(std::ranges::min(times) > 65);
  CHECK(std::ranges::max(times) < 135);
}
