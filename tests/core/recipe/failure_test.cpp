// Work that runs out of memory half way leaves the engine and its tables as they were.
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/generators/catch_generators_range.hpp>

#include "csv/reader.hpp"
#include "csv/writer.hpp"
#include "recipe/registry.hpp"
#include "stats/profile.hpp"
#include "support/allocations.hpp"
#include "support/examples.hpp"
#include "support/tables.hpp"

using namespace tw;
using namespace tw::test;

namespace {

/// Makes `work` run out of memory at places spread over its allocations of `bytes` or more, and then runs it whole.
/// The smallest are spared because nlohmann's destructor allocates, and cannot survive a failure.
void starve(std::size_t bytes, FunctionRef<std::string()> work) {
  const Threads threads(3);
  const std::string wanted = work();
  const std::size_t allocations = countAllocations(bytes, [&] { work(); });
  constexpr std::size_t places = 8;
  std::size_t failures = 0;
  for (std::size_t place = 0; place < places; ++place) {
    std::string got;
    if (runsOutOfMemory(bytes, allocations * place / places, [&] { got = work(); })) {
      ++failures;
    } else {
      CHECK(got == wanted);
    }
  }
  CHECK(failures > 0);
  CHECK(work() == wanted);
}

}  // namespace

TEST_CASE("every step survives running out of memory") {
  const StepInfo& info = *GENERATE(from_range(stepTypes())).info;
  CAPTURE(info.name);
  starve(256, [&] { return writeCsv(fitExample(info, customers()).table); });
}

TEST_CASE("reading, profiling and writing survive running out of memory, on any thread") {
  std::vector<Row> rows(40'000);
  for (Row row = 0; row < rows.size(); ++row) rows[row] = row % customers().rowCount();
  const std::string text = writeCsv(customers().take(rows));
  starve(4096, [&] {
    const Table table = readCsv(text);
    return say("{} {}", profileOf(table).back().distinct, writeCsv(table).size());
  });
}
