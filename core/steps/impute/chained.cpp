#include "steps/impute/chained.hpp"

#include <algorithm>
#include <cmath>

#include "base/progress.hpp"
#include "stats/moments.hpp"
#include "stats/whole.hpp"

namespace tw {
namespace {

Column labelsOf(const Feature& feature, const std::vector<double>& codes) {
  std::vector<Row> places;
  places.reserve(codes.size());
  for (const double code : codes) {
    places.push_back(code > 0 && code < static_cast<double>(feature.labels.size()) ? static_cast<Row>(code) : 0);
  }
  return feature.labels.take(std::move(places));
}

}  // namespace

void ChainedImputer::Seen::fields(Archive& archive) {
  archive("min", min);
  archive("max", max);
  archive("whole", whole);
  archive("boolean", boolean);
  archive.require(isMissing(min) || (min <= max && (!boolean || (whole && min >= 0 && max <= 1))), "a range");
}

void ChainedImputer::methodState(Archive& archive) {
  archive("features", features_);
  archive("seen", seen_);
  archive("chain", chain_);
  archive.require(columns.empty() || features_.areOf(involved()), "a feature for each column");
  archive.require(seen_.size() == columns.size() && chain_.width() == features_.width(), "a range for each column");
  modelState(archive);
}

ChainPlan ChainedImputer::plan(const Table& table) const {
  ChainPlan plan{.labelCounts = std::vector<std::uint32_t>(features_.width())};
  std::vector<bool> isAsked(features_.size());
  for (const std::size_t place : placesOfColumns()) isAsked[place] = true;
  for (std::size_t f = 0; f < features_.size(); ++f) {
    const Feature& feature = features_[f];
    if (f < predictors.size()) plan.predictors += feature.width();
    if (feature.isCategory() && labelsAs() == LabelsAs::indicators) continue;
    plan.labelCounts[feature.first] = feature.labels.size();
    if (isAsked[f] || table[feature.name].missingCount() > 0) plan.targets.push_back(feature.first);
  }
  return plan;
}

void ChainedImputer::learnMethod(const Table& table, Run& run) {
  if (columns.empty()) return;
  features_ = Features(table, involved(), {.fillGaps = false, .labels = labelsAs()});
  for (const std::string& name : columns) {
    const Column& cells = table[name];
    const Moments moments = cells.type() == ColumnType::text ? Moments() : momentsOf(cells);
    seen_.push_back({.min = moments.min,
                     .max = moments.max,
                     .whole = isWhole(cells),
                     .boolean = cells.type() == ColumnType::boolean});
  }
  Matrix cells = features_.matrix(table);
  chain_ = Chain(cells, plan(table));
  const Phase learning(0, 0.9);
  learnModels(std::move(cells), run);
}

std::vector<Column> ChainedImputer::fills(const Table& table, const Gaps& gaps, const Run& /*run*/) const {
  const GappedRows gapped(gaps, table.rowCount());
  Matrix cells = features_.matrix(table.take(gapped.rows()));
  fillGaps(cells);
  std::vector<Column> filled;
  for (std::size_t c = 0; const std::size_t place : placesOfColumns()) {
    const Feature& feature = features_[place];
    const Seen& seen = seen_[c];
    std::vector<double> values;
    for (const Row row : gaps[c++]) values.push_back(cells(gapped.placeOf(row), feature.first));
    if (feature.isCategory()) {
      filled.push_back(labelsOf(feature, values));
      continue;
    }
    for (double& value : values) {
      value = isMissing(seen.min) ? missing : std::clamp(feature.unscaled(value), seen.min, seen.max);
      if (seen.whole) value = std::nearbyint(value) + 0.0;
    }
    const ColumnType type = seen.boolean ? ColumnType::boolean : ColumnType::number;
    filled.emplace_back(Storage{.type = type, .values = Packed(std::move(values))});
  }
  return filled;
}

}  // namespace tw
