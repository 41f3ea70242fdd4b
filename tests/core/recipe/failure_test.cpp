// Work that runs out of memory or is cancelled half way leaves the engine and its tables as they were.
#include <execinfo.h>
#include <array>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/generators/catch_generators_range.hpp>
#include <cstdint>
#include <functional>
#include <map>
#include <set>

#include "advice/advise.hpp"
#include "advice/compare_imputers.hpp"
#include "advice/judge_recipe.hpp"
#include "base/json_value.hpp"
#include "base/progress.hpp"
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

/// Work on tables that outlive it. Its result shows whether they are still sound.
using Work = const std::function<std::string()>&;

/// Makes `work` run out of memory at `places` spread over its allocations: at some for a moment, at others for good.
void starve(std::size_t places, Work work) {
  const Threads threads(3);
  const std::string wanted = work();
  const std::size_t allocations = countAllocations([&] { work(); });
  std::size_t failures = 0;
  for (std::size_t place = 0; place < places; ++place) {
    const std::size_t allowed = allocations * place / places;
    CAPTURE(allowed);
    std::string got;
    if (runsOutOfMemory(allowed, place % 2 == 0 ? 1 : SIZE_MAX, [&] { got = work(); })) {
      ++failures;
    } else {
      CHECK((got == wanted));
    }
  }
  CHECK(failures > places / 2);
  CHECK((work() == wanted));
}

using CallStack = std::array<void*, 40>;

/// A report of progress: where it comes from, and how many came from there before.
using Occasion = std::pair<CallStack, std::size_t>;

/// Asks `work` to stop, just once, at the first moment not yet `tried`. Of a loop, three rounds stand for all.
bool cancelsAtNewMoment(std::set<Occasion>& tried, Work work) {
  std::map<CallStack, std::size_t> heard;
  bool asked = false;
  const auto goesOn = [&](double) {
    CallStack stack{};
    backtrace(stack.data(), stack.size());
    const std::size_t round = heard[stack]++;
    if (asked || round >= 3) return true;
    asked = tried.emplace(stack, round).second;
    return !asked;
  };
  const ProgressListener listener(goesOn, 0);
  try {
    work();
    CHECK_FALSE(asked);
  } catch (const Error& error) {
    CHECK(error.fault() == Fault::cancelled);
  }
  return asked;
}

/// Cancels `work` at each place where it can be, on one thread and on several.
void interrupt(Work work) {
  const std::string wanted = work();
  for (const std::size_t count : {1, 3}) {
    const Threads threads(count);
    std::set<Occasion> tried;
    while (cancelsAtNewMoment(tried, work)) {
    }
    CAPTURE(count);
    CHECK_FALSE(tried.empty());
    CHECK((work() == wanted));
  }
}

/// All that a recipe does with one step.
std::string fitAndReplay(const StepInfo& info) {
  const Fitted fitted = fitExample(info, customers());
  return writeCsv(fitted.table) + writeCsv(invert(fitted.recipe, replay(fitted.recipe, customers()).table));
}

/// Enough rows for the loops of reading, of the commonest steps and of writing to have several pieces.
std::string wholeJob() {
  static const std::string text = [] {
    std::string lines = "n,price,city\n";
    for (int row = 0; row < 70'000; ++row) lines += say("{},{}.50,{}\n", row, row % 97, row % 5 == 0 ? "" : "Oslo");
    return lines;
  }();
  const Table table = readCsv(text);
  const Fitted fitted = fitSteps(table, R"([{"step": "rows.dedupe"}, {"step": "impute.mode"},
                                            {"step": "encode.oneHot"}, {"step": "scale.maxAbs", "columns": ["n"]}])");
  return toJsonText(profileOf(table)) + writeCsv(fitted.table);
}

std::string adviceAndExperiments() {
  const Table table = customers().take(rowRange(0, 40));
  const Json steps = Json::parse(R"([{"step": "columns.keep", "columns": ["visits", "churned"]}])");
  const Json imputers = Json::parse(R"([{"step": "impute.mean"}, {"step": "impute.median"}])");
  return toJsonText(advise(table, {.target = exampleTarget})) +
         toJsonText(judgeRecipe(table, steps, {.target = exampleTarget, .folds = 2})) +
         toJsonText(compareImputers(table, imputers, {.column = "age"}));
}

}  // namespace

TEST_CASE("every step survives running out of memory") {
  const StepInfo& info = *GENERATE(from_range(stepTypes())).info;
  CAPTURE(info.name);
  starve(24, [&] { return fitAndReplay(info); });
}

TEST_CASE("every step can be cancelled at any moment") {
  const StepInfo& info = *GENERATE(from_range(stepTypes())).info;
  CAPTURE(info.name);
  interrupt([&] { return fitAndReplay(info); });
}

TEST_CASE("a whole job survives running out of memory, on any thread") { starve(24, wholeJob); }

TEST_CASE("a whole job can be cancelled at any moment") { interrupt(wholeJob); }

TEST_CASE("advice and experiments survive running out of memory") { starve(24, adviceAndExperiments); }

TEST_CASE("advice and experiments can be cancelled at any moment") { interrupt(adviceAndExperiments); }

TEST_CASE("JSON is freed with no memory to spare") {
  Json nested = Json::parse(R"({"steps": [{"columns": ["a", "b"]}, [1, [2]]]})");
  CHECK_FALSE(runsOutOfMemory(0, SIZE_MAX, [&] { nested = nullptr; }));
}
