#include "stats/histogram.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace tw {
namespace {

/// The range of the values but for those that lie far beyond the rest.
std::pair<double, double> bulkOf(const Tally& tally) {
  const std::vector<double>& values = tally.values();
  const double low = tally.quantile(0.1);
  const double high = tally.quantile(0.9);
  if (low == high) return {values.front(), values.back()};
  const double reach = 3 * (high - low);
  return {*std::ranges::lower_bound(values, low - reach), *std::prev(std::ranges::upper_bound(values, high + reach))};
}

}  // namespace

void Histogram::fields(Archive& archive) {
  archive("edges", edges);
  archive("counts", counts);
  archive("below", below);
  archive("above", above);
}

std::vector<double> roundEdges(const Tally& tally, std::size_t bins) {
  if (tally.total() == 0) return {};
  const auto [low, high] = bulkOf(tally);
  const bool whole = tally.allWhole();
  const auto count = static_cast<double>(bins);
  const double rough = std::max(high / count - low / count, whole ? 1.0 : 0.0);
  const double magnitude = std::max(std::abs(low), std::abs(high));
  if (rough <= magnitude * 1e-13 || rough < 1e-300 || magnitude > 1e300) return {low, high};
  // The width is 1, 2 or 5 times a power of ten. Dividing by a power keeps 0.3 from becoming 0.30000000000000004.
  const double exponent = std::floor(std::log10(rough));
  const double power = std::pow(10.0, std::abs(exponent));
  const auto scaled = [&](double units) { return exponent < 0 ? units / power : units * power; };
  const double ratio = rough / scaled(1);
  const auto widths = {1.0, 2.0, 5.0, 10.0};
  const double width = *std::ranges::find_if(widths, [&](double each) { return ratio < 1.45 * each; });
  double index = std::floor(low / scaled(width));
  if (scaled(index * width) > low) --index;
  std::vector<double> edges{scaled(index * width)};
  while (edges.size() < 2 || edges.back() < high || (whole && edges.back() == high))
    edges.push_back(scaled(++index * width));
  return edges;
}

std::vector<double> roundEdges(const Column& column, const Tally& tally, std::size_t bins) {
  if (column.type() != ColumnType::date) return roundEdges(tally, bins);
  const double roughWidth = (tally.quantile(0.9) - tally.quantile(0.1)) / static_cast<double>(bins);
  double unit = secondsPerDay * 1000;
  for (const double parts : {24, 60, 60}) {
    if (column.dateKind() != DateKind::day && roughWidth > 0 && roughWidth < unit / 2) unit /= parts;
  }
  std::vector<double> edges = roundEdges(tally.inWholeUnits(unit), bins);
  for (double& edge : edges) edge *= unit;
  return edges;
}

Histogram histogramOf(const Tally& tally, std::vector<double> edges) {
  Histogram histogram;
  if (edges.size() < 2) return histogram;
  std::size_t before = histogram.below = tally.countBelow(edges.front());
  for (std::size_t i = 1; i < edges.size(); ++i) {
    const std::size_t upTo = i + 1 < edges.size() ? tally.countBelow(edges[i]) : tally.countUpTo(edges[i]);
    histogram.counts.push_back(upTo - std::exchange(before, upTo));
  }
  histogram.above = tally.total() - before;
  histogram.edges = std::move(edges);
  return histogram;
}

}  // namespace tw
