#include "steps/sample/synthesis.hpp"

#include <algorithm>
#include <numeric>

#include "base/progress.hpp"
#include "steps/sample/blend.hpp"

namespace tw {
namespace {

/// A number with its spelling in each column, and a row's parents, share and identity.
constexpr double bytesPerCell = 12;
constexpr double bytesPerRow = 64;

/// `count` places, each as often as its share of the weights says, to within one: systematic sampling.
std::vector<Row> startsBy(std::span<const double> weights, std::size_t count, Random& random) {
  std::vector<double> totals(weights.size());
  std::partial_sum(weights.begin(), weights.end(), totals.begin());
  const double stride = totals.back() / static_cast<double>(count);
  const double offset = random.uniform();
  std::vector<Row> starts(count);
  Row place = 0;
  for (std::size_t i = 0; i < count; ++i) {
    const double mark = (static_cast<double>(i) + offset) * stride;
    while (totals[place] <= mark && totals[place] < totals.back()) ++place;
    starts[i] = place;
  }
  return starts;
}

/// Pairs each of `starts`, which are ascending places among `rows`, with one of its `k` nearest there.
void addBlends(std::span<const Row> rows, Matrix points, std::span<const Row> starts, std::size_t k, Random& random,
               Blends& blends) {
  std::vector<Row> distinct;
  std::ranges::unique_copy(starts, std::back_inserter(distinct));
  const Neighbours neighbours = NeighbourSearch(std::move(points)).nearestOthers(distinct, k);
  std::size_t query = 0;
  for (const Row start : starts) {
    if (distinct[query] != start) ++query;
    const Row partner = neighbours.k == 0 ? start : neighbours.of(query)[random.below(neighbours.k)];
    blends.parents.push_back({rows[start], rows[partner]});
    blends.shares.push_back(random.uniform());
  }
}

}  // namespace

void Synthesiser::options(Options& option) {
  RatioBalancer::options(option);
  option("k", k, "A new row lies between a real one and one of its k nearest in the same class.").between(1, 100);
  nearness_.options(option);
}

Table Synthesiser::balance(const Table& table, const Classes& classes, Run& run) const {
  const std::vector<std::size_t> lacking =
      shortfalls(table, classes, bytesPerRow + bytesPerCell * static_cast<double>(table.columnCount()));
  const auto total = static_cast<double>(std::accumulate(lacking.begin(), lacking.end(), std::size_t{0}));
  const Features features = nearness_.features(table);
  std::optional<LabelledRows> labelled;
  if (judgeCount() > 0 && total > 0) labelled.emplace(table, classes, features);
  Blends blends;
  for (std::size_t index = 0; index < classes.size(); ++index) {
    if (lacking[index] == 0) continue;
    const auto made = static_cast<double>(blends.shares.size());
    const Phase phase(made / total, (made + static_cast<double>(lacking[index])) / total);
    noteIfTiny(classes, index, run);
    const std::vector<Row> rows(classes[index].begin(), classes[index].end());
    const std::vector<double> weights =
        labelled ? weightsOf(*labelled, classes, index, run) : std::vector<double>(rows.size(), 1);
    Random random = run.random(index);
    addBlends(rows, features.matrix(table.take(rows)), startsBy(weights, lacking[index], random), k, random, blends);
  }
  run.summarise("Added {} to {}.", counted(total, "made-up row"), classesIn(classes, lacking));
  return withBlends(table, blends, classes.target());
}

std::vector<double> Synthesiser::weightsOf(const LabelledRows& labelled, const Classes& classes, std::size_t index,
                                           Run& run) const {
  const Phase judging(0, 0.8);
  const Neighbours judges = labelled.nearest(classes[index], judgeCount());
  const auto isStranger = [&](Row row) { return classes.of(row) != static_cast<std::int32_t>(index); };
  std::vector<double> weights(classes[index].size());
  for (std::size_t i = 0; i < weights.size(); ++i) {
    weights[i] = weight(std::ranges::count_if(judges.of(i), isStranger), judges.k);
  }
  if (std::ranges::max(weights) == 0) {
    run.notice("no_border", classes.target(), "No row of the class {} lies at a border, so all were used alike.",
               classes.label(index));
    std::ranges::fill(weights, 1);
  }
  return weights;
}

void Synthesiser::noteIfTiny(const Classes& classes, std::size_t index, Run& run) const {
  const std::size_t size = classes[index].size();
  if (size == 1) {
    run.notice("tiny_class", classes.target(), "The class {} has one row, so its new rows are copies of that.",
               classes.label(index));
  } else if (size <= k) {
    run.notice("tiny_class", classes.target(), "The class {} has only {} rows, so k was lowered to {} for it.",
               classes.label(index), size, size - 1);
  }
}

}  // namespace tw
