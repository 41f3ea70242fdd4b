#include <algorithm>
#include <atomic>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "base/parallel.hpp"
#include "base/progress.hpp"
#include "base/random.hpp"
#include "base/unicode.hpp"
#include "support/tables.hpp"

using namespace tw;
using Texts = std::vector<std::string>;

TEST_CASE("a parallel loop visits every item once, nested or not") {
  const test::Threads threads(GENERATE(1, 4));
  std::vector<std::atomic<int>> visits(100 * 37);
  parallelFor(100, 3, [&](std::size_t begin, std::size_t end) {
    for (std::size_t outer = begin; outer < end; ++outer) {
      parallelFor(37, 1, [&](std::size_t inner, std::size_t) { ++visits[outer * 37 + inner]; });
    }
  });
  CHECK(std::ranges::all_of(visits, [](const auto& count) { return count == 1; }));
}

TEST_CASE("the earliest failure of a parallel loop reaches the caller, and the next loop works") {
  const test::Threads threads(GENERATE(1, 4));
  const auto failing = [](std::size_t index, std::size_t) {
    if (index >= 40) fail(Fault::badData, "piece {}", index);
  };
  CHECK_THROWS_WITH(parallelFor(1000, 1, failing), "piece 40");
  CHECK(parallelMap(3, [](std::size_t index) { return index * 2; }) == std::vector<std::size_t>{0, 2, 4});
}

TEST_CASE("phases nest, and progress never falls") {
  std::vector<double> shares;
  const ProgressListener listener([&](double share) {
    shares.push_back(share);
    return true;
  });
  {
    const Phase half(0.5, 1);
    const Phase quarter(0, 0.5);
    announceProgress(0.5);
    announceProgress(0.25);
  }
  announceProgress(1);
  CHECK(shares == std::vector{0.625, 0.625, 1.0});
}

TEST_CASE("every number is as likely to be chosen, and none is chosen twice") {
  std::vector<int> counts(10);
  for (int seed = 0; seed < 5000; ++seed) {
    const auto chosen = Random(seed).choose(3, 10);
    REQUIRE((chosen.size() == 3 && chosen[0] < chosen[1] && chosen[1] < chosen[2]));
    for (const auto number : chosen) ++counts[number];
  }
  // Binomial(5000, 0.3) has a mean of 1,500 and a deviation of 32.
  for (const int count : counts) CHECK(std::abs(count - 1500) < 130);
}

TEST_CASE("messages count, list and quote as people do") {
  CHECK(counted(1, "row") == "1 row");
  CHECK(counted(1204000, "row") == "1,204,000 rows");
  CHECK(rounded(1.0 / 3) == "0.33333");
  CHECK(rounded(-123456.7) == "-123,457");
  CHECK(listed(Texts{"a", "b", "c"}) == "a, b and c");
  CHECK(listed(Texts{"a", "b", "c", "d", "e"}) == "a, b, c and 2 more");
  CHECK(inQuotes(std::string(59, 'x') + "éé") == "\"" + std::string(59, 'x') + "…\"");
  CHECK(editDistance("kitten", "sitting") == 3);
  CHECK(suggestion("fodl", Texts{"side", "fold"}) == R"(Did you mean "fold"?)");
  CHECK(suggestion("weight", Texts{"a", "b"}) == R"(There are "a" and "b".)");
}

TEST_CASE("only text beyond ASCII goes to the host") {
  Texts asked;
  setUnicodeHost([&](std::string& text, TextForm) { asked.push_back(std::exchange(text, "zoe")); });
  Texts texts{"O'Neil 2", "Zoë"};
  for (std::string& text : texts) convertText(text, TextForm::folded);
  setUnicodeHost(nullptr);
  CHECK(texts == Texts{"o neil 2", "zoe"});
  CHECK(asked == Texts{"Zoë"});
}

TEST_CASE("a share that is reported while the listener rests is told with the next call") {
  double heard = 0;
  const ProgressListener listener([&](double share) {
    heard = share;
    return true;
  });
  announceProgress(0);
  reportProgress(0.5);
  announceProgress(0);
  CHECK(heard == 0.5);
}
