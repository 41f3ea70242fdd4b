#include "views/distribution.hpp"

#include <algorithm>
#include <cmath>

#include "base/parallel.hpp"
#include "table/groups.hpp"
#include "views/bars.hpp"

namespace tw {
namespace {

/// On each side of a box. A plot is about twice as many dots wide.
constexpr double strayPlaces = 200;

/// Gathers the tally's values from `begin` to `end`, all on one side of the box.
void addStrays(const Tally& tally, std::size_t begin, std::size_t end, Box& box) {
  const std::vector<double>& values = tally.values();
  const bool isLow = begin < end && values[begin] < box.fences.low;
  double lastPlace = -1;
  for (std::size_t i = begin; i < end; ++i) {
    const double width = values[end - 1] / 2 - values[begin] / 2;
    const double place = width > 0 ? std::floor((values[i] / 2 - values[begin] / 2) / width * strayPlaces) : 0;
    if (place != lastPlace) box.outliers.push_back({.value = values[i]});
    if (!isLow) box.outliers.back().value = values[i];
    box.outliers.back().count += tally.count(i);
    lastPlace = place;
  }
}

}  // namespace

void Stray::fields(Archive& archive) {
  archive("value", value);
  archive("count", count);
}

void Box::fields(Archive& archive) {
  archive("group", group);
  archive("count", count);
  archive("q1", q1);
  archive("median", median);
  archive("q3", q3);
  archive("lowFence", fences.low);
  archive("highFence", fences.high);
  archive("lowWhisker", lowWhisker);
  archive("highWhisker", highWhisker);
  archive("outliers", outliers);
}

std::vector<Histogram> sharedHistograms(std::span<const Column> columns, std::size_t bins) {
  const Column all = concatAll(columns);
  const std::vector<double> edges = roundEdges(all, Tally(all), bins);
  return parallelMap(columns.size(), [&](std::size_t i) { return histogramOf(Tally(columns[i]), edges); });
}

Box boxOf(const Column& column) {
  const Tally tally(column);
  if (tally.total() == 0) return {};
  Box box{
      .count = tally.total(), .q1 = tally.quantile(0.25), .median = tally.quantile(0.5), .q3 = tally.quantile(0.75)};
  box.fences = BoxFences::of(box.q1, box.q3);
  const std::vector<double>& values = tally.values();
  const std::size_t first = std::ranges::lower_bound(values, box.fences.low) - values.begin();
  const std::size_t end = std::ranges::upper_bound(values, box.fences.high) - values.begin();
  box.lowWhisker = std::min(box.q1, values[first]);
  box.highWhisker = std::max(box.q3, values[end - 1]);
  addStrays(tally, 0, first, box);
  addStrays(tally, end, values.size(), box);
  return box;
}

std::vector<Box> boxesBy(const Column& column, const Column& by, std::size_t most) {
  const Categories categories = commonestCategories(by, most);
  const Groups groups(categories.codes, categories.counts.size());
  return parallelMap(groups.size(), [&](std::size_t group) {
    Box box = boxOf(column.take(std::vector(groups[group].begin(), groups[group].end())));
    box.group = Literal::of(categories.values, group);
    return box;
  });
}

}  // namespace tw
