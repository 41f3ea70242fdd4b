#include "advice/compare_transforms.hpp"

#include <algorithm>

#include "advice/fold.hpp"
#include "base/json_value.hpp"
#include "base/progress.hpp"
#include "stats/moments.hpp"
#include "stats/order.hpp"

namespace tw {
namespace {

struct Candidate {
  std::string_view name;
  std::string_view step = "transform.function";
  /// What it must gain over a plainer one: a transform that learns is harder to explain than a function.
  double cost = 0.005;

  Json stepsFor(const std::string& column) const {
    Json steps = Json::array();
    if (step.empty()) return steps;
    Json& only = steps.emplace_back();
    only["step"] = step;
    only["columns"].push_back(column);
    if (step == "transform.function") only["name"] = name;
    return steps;
  }
};

constexpr auto candidates = std::to_array<Candidate>({
    {"none", "", 0},
    {"log"},
    {"log1p", "transform.function", 0.007},
    {"sqrt"},
    {"square"},
    {"cube"},
    {"reciprocal"},
    {"exp"},
    {"yeo-johnson", "transform.power", 0.015},
    {"quantile", "transform.quantile", 0.015},
});

/// The values that decide whether a function takes a whole column, which a sample may lack: its ends, and zero.
Column hardestValues(const Column& cells) {
  const Moments moments = momentsOf(cells);
  bool hasZero = false;
  cells.scan(0, cells.size(),
             [&](std::size_t, std::span<double> values) { hasZero |= std::ranges::count(values, 0.0) > 0; });
  return Column::ofNumbers(std::vector{moments.min, moments.max, hasZero ? 0 : missing});
}

/// NaN where the data do not allow the transform or the regression.
double scoreOf(const Candidate& candidate, const Table& pair, const Column& hardest, const CrossValidation& trial) {
  const Json steps = candidate.stepsFor("x");
  try {
    {
      const Phase trying(0, 0);
      fit(Table({{.name = "x", .cells = hardest}}), steps);
    }
    return judgeRecipe(pair, steps, {.target = "y", .folds = trial.folds, .maxRows = trial.maxRows, .seed = trial.seed},
                       PlainModel::linear)
        .score;
  } catch (const Error& error) {
    if (error.fault() != Fault::badData) throw;
    return missing;
  }
}

/// `items` from the highest `key` to the lowest, and those with none last.
template <class Item>
std::vector<Item> highestFirst(std::vector<Item> items, double Item::* key) {
  std::vector<double> negated;
  negated.reserve(items.size());
  for (const Item& item : items) negated.push_back(-(item.*key));
  std::vector<Item> sorted;
  for (const Row index : sortedRows(negated)) sorted.push_back(std::move(items[index]));
  return sorted;
}

ColumnTransforms compareOn(const Field& whole, const Table& sample, const CrossValidation& trial) {
  const Table pair = withKnown(Table({{"x", sample[whole.name]}, {"y", sample.target()->cells}}), "x");
  const Column hardest = hardestValues(whole.cells);
  ColumnTransforms result{.column = whole.name};
  double bestNet = 0;
  for (const Candidate& candidate : candidates) {
    const auto done = static_cast<double>(result.transforms.size());
    const Phase phase(done / candidates.size(), (done + 1) / candidates.size());
    const double r2 = scoreOf(candidate, pair, hardest, trial);
    result.transforms.push_back({.name = candidate.name, .r2 = r2, .steps = jsonText(candidate.stepsFor(whole.name))});
    // Below zero, a regression predicts nothing, and to do so less badly is no gain.
    const double gain = r2 - std::max(result.transforms.front().r2, 0.0);
    if (!(gain - candidate.cost > bestNet)) continue;
    bestNet = gain - candidate.cost;
    result.best = candidate.name;
    result.gain = gain;
  }
  result.transforms = highestFirst(std::move(result.transforms), &TransformScore::r2);
  return result;
}

}  // namespace

void TransformScore::fields(Archive& archive) {
  Json list = Json::parse(steps);
  archive("name", name);
  archive("r2", r2);
  archive("steps", list);
}

void ColumnTransforms::fields(Archive& archive) {
  archive("column", column);
  archive("best", best);
  archive("gain", gain);
  archive("transforms", transforms);
}

void TransformComparison::fields(Archive& archive) {
  archive("rowCount", rowCount);
  archive("columns", columns);
}

void TransformTrial::options(Options& option) {
  CrossValidation::options(option);
  option("columns", columns, "The columns to try the transforms on.");
}

TransformComparison compareTransforms(const Table& table, TransformTrial trial) {
  const Table sample = trial.rowsOf(table);
  const Field& target = *sample.target();
  if (target.cells.type() != ColumnType::number) {
    fail(Fault::wrongType,
         "The target {} is of the type {}, and a linear regression predicts numbers. Cast or encode it, "
         "or compare recipes with judgeRecipe.",
         inQuotes(target.name), nameOf(target.cells.type()));
  }
  if (momentsOf(target.cells).deviation == 0) fail(Fault::badData, "The target {} is constant.", inQuotes(target.name));
  trial.columns.freeze(sample, std::nullopt);
  std::vector<ColumnTransforms> compared;
  const auto count = static_cast<double>(trial.columns.size());
  for (std::size_t index = 0; index < trial.columns.size(); ++index) {
    const Field& field = table.field(trial.columns[index]);
    requireType(table, field, types::number);
    const Phase phase(static_cast<double>(index) / count, static_cast<double>(index + 1) / count);
    compared.push_back(compareOn(field, sample, trial));
  }
  announceProgress(1);
  return {.rowCount = sample.rowCount(), .columns = highestFirst(std::move(compared), &ColumnTransforms::gain)};
}

}  // namespace tw
