#include "models/detectors/attribution.hpp"

#include <algorithm>
#include <cmath>

#include "base/random.hpp"
#include "stats/order.hpp"

namespace tw {
namespace {

constexpr std::size_t mostBaselines = 6;
/// In a wide table, only the sources that differ most are changed one by one. The others are changed before them.
constexpr std::size_t mostSuspects = 24;

/// Negated, so that the largest sorts first.
std::vector<double> gapsBySource(std::span<const double> a, std::span<const double> b,
                                 std::span<const std::size_t> sources) {
  std::vector<double> gaps(sources.back() + 1);
  for (std::size_t c = 0; c < a.size(); ++c) {
    if (const double gap = a[c] - b[c]; !std::isnan(gap)) gaps[sources[c]] -= gap * gap;
  }
  return gaps;
}

std::vector<Row> nearestRows(std::span<const double> point, const Matrix& others) {
  std::vector<double> distances(others.rows());
  for (std::size_t row = 0; row < others.rows(); ++row) {
    for (std::size_t c = 0; c < point.size(); ++c) {
      // A gap is as far as two standardised values are on average.
      const double gap = point[c] - others(row, c);
      distances[row] += std::isnan(gap) ? 2 : gap * gap;
    }
  }
  std::vector<Row> rows = sortedRows(distances);
  rows.resize(std::min(rows.size(), mostBaselines));
  return rows;
}

/// The points on the way from `baseline` to `point`, as the sources in `order` change.
Matrix pathOf(std::span<const double> point, std::span<const double> baseline, std::span<const Row> order,
              std::span<const std::size_t> sources) {
  std::vector<std::size_t> changesAt(sources.back() + 1);
  for (std::size_t i = 0; i < order.size(); ++i) changesAt[order[i]] = i + 1;
  Matrix path(order.size() + 1, point.size());
  for (std::size_t step = 0; step < path.rows(); ++step) {
    for (std::size_t c = 0; c < point.size(); ++c)
      path(step, c) = step < changesAt[sources[c]] ? baseline[c] : point[c];
  }
  return path;
}

}  // namespace

std::vector<double> contributions(const Scorer& scorer, std::span<const double> point, const Matrix& ordinary,
                                  std::span<const std::size_t> sources) {
  std::vector<double> sums(sources.back() + 1);
  const std::vector<Row> baselines = nearestRows(point, ordinary);
  Random random(0);
  for (std::size_t turn = 0; turn < mostBaselines; ++turn) {
    const std::span<const double> baseline = ordinary.row(baselines[turn % baselines.size()]);
    std::vector<Row> order = sortedRows(gapsBySource(point, baseline, sources));
    order.resize(std::min(order.size(), mostSuspects));
    random.shuffle(std::span(order));
    // Each order is also taken backwards, so that of any two sources neither is always the last straw.
    for (int pass = 0; pass < 2; ++pass) {
      const std::vector<double> scores = scorer.score(pathOf(point, baseline, order, sources)).values;
      for (std::size_t i = 0; i < order.size(); ++i)
        sums[order[i]] += (scores[i + 1] - scores[i]) / (2 * mostBaselines);
      std::ranges::reverse(order);
    }
  }
  return sums;
}

}  // namespace tw
