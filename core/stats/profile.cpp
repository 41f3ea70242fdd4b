#include "stats/profile.hpp"

#include <algorithm>

#include "base/parallel.hpp"
#include "stats/moments.hpp"
#include "table/categories.hpp"

namespace tw {
namespace {

constexpr std::size_t commonestShown = 10;
constexpr std::size_t histogramBins = 20;

/// The indices below `size` that come first by `before`, in that order.
template <class Before>
std::vector<std::size_t> firstFew(std::size_t size, const Before& before) {
  std::vector<std::size_t> best;
  for (std::size_t index = 0; index < size; ++index) {
    if (best.size() == commonestShown && !before(index, best.back())) continue;
    best.insert(std::ranges::upper_bound(best, index, before), index);
    if (best.size() > commonestShown) best.pop_back();
  }
  return best;
}

double skewnessOf(const Tally& tally, const Moments& moments) {
  if (!(moments.deviation > 0)) return missing;
  double cubes = 0;
  for (std::size_t i = 0; i < tally.values().size(); ++i) {
    const double score = (tally.values()[i] / 2 - moments.mean / 2) / (moments.deviation / 2);
    cubes += score * score * score * static_cast<double>(tally.count(i));
  }
  return cubes / static_cast<double>(tally.total());
}

Distribution distributionOf(const Column& column, const Tally& tally) {
  const Moments moments = momentsOf(column);
  const double q1 = tally.quantile(0.25);
  const double q3 = tally.quantile(0.75);
  const double reach = 1.5 * (q3 - q1);
  return {.mean = moments.mean,
          .deviation = moments.sampleDeviation(),
          .skewness = skewnessOf(tally, moments),
          .min = moments.min,
          .q1 = q1,
          .median = tally.quantile(0.5),
          .q3 = q3,
          .max = moments.max,
          .zeros = tally.countUpTo(0) - tally.countBelow(0),
          .outliers = reach > 0 ? tally.total() - tally.countUpTo(q3 + reach) + tally.countBelow(q1 - reach) : 0,
          .whole = tally.allWhole(),
          .histogram = histogramOf(tally, roundEdges(column, tally, histogramBins))};
}

/// The cell of `column` whose number is `value`.
Literal literalOf(const Column& column, double value) {
  if (column.type() == ColumnType::number) return {value};
  if (column.type() == ColumnType::boolean) return {value != 0};
  Row row = 0;
  for (std::array<double, 256> buffer{};; row += buffer.size()) {
    const std::span values(buffer.data(), std::min(buffer.size(), column.size() - row));
    column.read(row, values);
    const auto found = std::ranges::find(values, value);
    if (found != values.end()) return Literal::of(column, row + (found - values.begin()));
  }
}

void profileValues(const Column& column, ColumnProfile& profile) {
  const Tally tally(column);
  profile.distinct = tally.values().size();
  const auto commoner = [&](std::size_t a, std::size_t b) { return tally.count(a) > tally.count(b); };
  for (const std::size_t index : firstFew(profile.distinct, commoner)) {
    profile.commonest.push_back({.value = literalOf(column, tally.values()[index]), .count = tally.count(index)});
  }
  if (column.type() != ColumnType::boolean) profile.distribution = distributionOf(column, tally);
}

void profileLabels(const Column& column, ColumnProfile& profile) {
  const Categories categories = categorize(column, CategoryOrder::firstSeen);
  const std::vector<std::size_t>& counts = categories.counts;
  const std::vector<std::int32_t> codes = categories.values.codes();
  profile.distinct = counts.size();
  const auto commoner = [&](std::size_t a, std::size_t b) {
    return counts[a] != counts[b] ? counts[a] > counts[b] : column.labels()[codes[a]] < column.labels()[codes[b]];
  };
  for (const std::size_t index : firstFew(profile.distinct, commoner)) {
    profile.commonest.push_back({.value = Literal::of(categories.values, index), .count = counts[index]});
  }
}

}  // namespace

void ValueCount::fields(Archive& archive) {
  archive("value", value);
  archive("count", count);
}

void Distribution::fields(Archive& archive) {
  archive("mean", mean);
  archive("deviation", deviation);
  archive("skewness", skewness);
  archive("min", min);
  archive("q1", q1);
  archive("median", median);
  archive("q3", q3);
  archive("max", max);
  archive("zeros", zeros);
  archive("outliers", outliers);
  archive("whole", whole);
  archive("histogram", histogram);
}

void ColumnProfile::fields(Archive& archive) {
  archive("name", name);
  archive("type", type);
  archive("count", count);
  archive("missing", missing);
  archive("distinct", distinct);
  archive("commonest", commonest);
  if (distribution) distribution->fields(archive);
}

ColumnProfile profileOf(const Field& field) {
  const Column& column = field.cells;
  const std::size_t gaps = column.missingCount();
  ColumnProfile profile{.name = field.name, .type = column.type(), .count = column.size() - gaps, .missing = gaps};
  (column.type() == ColumnType::text ? profileLabels : profileValues)(column, profile);
  return profile;
}

std::vector<ColumnProfile> profileOf(const Table& table) {
  std::vector<ColumnProfile> profiles(table.columnCount());
  parallelForWithProgress(profiles.size(), 1,
                          [&](std::size_t i, std::size_t) { profiles[i] = profileOf(table.fields()[i]); });
  return profiles;
}

}  // namespace tw
