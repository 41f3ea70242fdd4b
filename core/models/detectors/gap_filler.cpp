#include "models/detectors/gap_filler.hpp"

#include <algorithm>
#include <cmath>

#include "base/parallel.hpp"
#include "stats/order.hpp"

namespace tw {
namespace {

constexpr std::size_t levelCount = 17;
constexpr std::size_t mostColumns = 100;
/// In deviations. The shape is learned from cells clipped to this, so that outliers do not bend it much.
constexpr double clip = 4;
constexpr double ridge = 1e-3;
constexpr int sweeps = 12;
/// No cell is further from zero, so that sums of squares stay finite.
constexpr double largest = 1e100;

bool isGap(double cell) { return std::isnan(cell); }

}  // namespace

GapFiller::GapFiller(const Matrix& sample, std::span<const std::size_t> sources)
    : levels_(sample.columns(), levelCount) {
  for (std::size_t c = 0; c < width(); ++c) {
    std::vector<double> known = sample.column(c);
    std::erase_if(known, isGap);
    sortNumbers(known);
    for (std::size_t level = 0; level < levelCount && !known.empty(); ++level) {
      levels_(c, level) = known[level * (known.size() - 1) / (levelCount - 1)];
    }
  }
  if (width() > mostColumns) return;
  // Gaps filled with medians weaken the correlations, so the shape is learned again from its own fills.
  for (int round = sample.isFinite() ? 1 : 4; round > 0; --round) {
    Matrix filled = sample;
    fill(filled, sources);
    for (double& cell : std::span(filled.data(), filled.cells().size())) cell = std::clamp(cell, -clip, clip);
    shape_ = Ellipsoid::of(std::move(filled), std::vector(width(), ridge));
  }
}

/// The mean of the missing cells given the others, under a normal distribution, by Gauss-Seidel sweeps.
void GapFiller::expect(std::span<double> point, std::span<const std::size_t> gaps) const {
  const std::vector<double>& centre = shape_.centre;
  for (const std::size_t gap : gaps) point[gap] = centre.empty() ? levels_(gap, levelCount / 2) : centre[gap];
  for (int sweep = gaps.size() == 1 ? 1 : sweeps; sweep > 0 && !centre.empty(); --sweep) {
    for (const std::size_t gap : gaps) {
      const std::span<const double> weights = shape_.precision.row(gap);
      double pull = 0;
      for (std::size_t c = 0; c < point.size(); ++c) pull += weights[c] * (point[c] - centre[c]);
      const double guess = point[gap] - pull / weights[gap];
      if (std::abs(guess) <= largest) point[gap] = guess;
    }
  }
}

/// Moves a guess to the nearest value that the column has, where the guess is too uncertain to rule that out.
void GapFiller::snapNumber(double& cell, std::size_t column) const {
  const std::span<const double> levels = levels_.row(column);
  const double nearest = *std::ranges::min_element(levels, {}, [cell](double level) { return std::abs(level - cell); });
  const bool inside = cell > levels.front() && cell < levels.back();
  if (!inside || shape_.centre.empty() || (nearest - cell) * (nearest - cell) * shape_.precision(column, column) < 2) {
    cell = nearest;
  }
}

/// Chooses the likeliest label.
void GapFiller::snapLabel(std::span<double> cells, std::size_t first) const {
  const std::size_t likeliest = std::ranges::max_element(cells) - cells.begin();
  for (std::size_t i = 0; i < cells.size(); ++i) cells[i] = i == likeliest ? levels_.row(first + i).back() : 0;
}

void GapFiller::fill(Matrix& points, std::span<const std::size_t> sources) const {
  parallelFor(points.rows(), 4096, [&](std::size_t begin, std::size_t end) {
    std::vector<std::size_t> gaps;
    for (std::size_t row = begin; row < end; ++row) {
      const std::span<double> point = points.row(row);
      gaps.clear();
      for (std::size_t c = 0; c < point.size(); ++c) {
        if (isGap(point[c])) gaps.push_back(c);
      }
      if (gaps.empty()) continue;
      expect(point, gaps);
      for (const std::size_t gap : gaps) {
        if (gap > 0 && sources[gap - 1] == sources[gap]) continue;
        const std::size_t count = std::ranges::upper_bound(sources, sources[gap]) - sources.begin() - gap;
        if (count == 1) snapNumber(point[gap], gap);
        if (count > 1) snapLabel(point.subspan(gap, count), gap);
      }
    }
  });
}

void GapFiller::fields(Archive& archive) {
  archive("levels", levels_);
  archive("shape", shape_);
  const auto moderate = [](double cell) { return std::abs(cell) <= largest; };
  archive.require(levels_.columns() == levelCount && std::ranges::all_of(levels_.cells(), moderate),
                  "levels for each column");
  archive.require(
      (shape_.centre.empty() || shape_.centre.size() == width()) && std::ranges::all_of(shape_.centre, moderate),
      "a centre in its own columns");
}

}  // namespace tw
