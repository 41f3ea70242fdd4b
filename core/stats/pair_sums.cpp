#include "stats/pair_sums.hpp"

#include <algorithm>

#include "base/limits.hpp"
#include "base/words.hpp"
#include "stats/affine.hpp"
#include "stats/products.hpp"

namespace tw {
namespace {

/// Below this share of a sum of squares, what is left after taking the mean out has lost too many digits.
constexpr double leastSpread = 1e-6;

}  // namespace

PairSums::PairSums(std::span<const Column> columns)
    : columns_(columns), moments_(momentsOfEach(columns)), gapPlaces_(columns.size(), none) {
  const std::size_t length = columns.front().size();
  for (std::size_t index = 0; index < columns.size(); ++index) {
    if (moments_[index].count == length) continue;
    gapPlaces_[index] = gappy_.size();
    gappy_.push_back(index);
  }
  const auto count = static_cast<double>(columns.size());
  limits::requireMemory(sizeof(double) * (2 * count * count + static_cast<double>(gappy_.size()) * gapWidth()),
                        say("the correlations of {}", counted(count, "column")), "Name fewer columns.");
  products_ = crossProducts(columns.size(), length, [&](std::size_t index, std::size_t begin, std::span<double> out) {
    readValues(index, begin, out);
  });
  gapSums_ = crossProducts(
      gappy_.size(), gapWidth(), length,
      [&](std::size_t series, std::size_t begin, std::span<double> out) { readForGaps(series, begin, out); });
}

PairSums::Pair PairSums::operator()(std::size_t first, std::size_t second) const {
  const double count = sharedRows(first, second);
  const Side x = sideOf(first, second);
  const Side y = sideOf(second, first);
  const double firstSquares = x.squares - x.sum * x.sum / count;
  const double secondSquares = y.squares - y.sum * y.sum / count;
  return {.count = count,
          .firstSquares = firstSquares,
          .secondSquares = secondSquares,
          .products = products_[first * columns_.size() + second] - x.sum * y.sum / count,
          .precise = firstSquares > leastSpread * x.squares && secondSquares > leastSpread * y.squares};
}

/// With zero for a missing cell.
void PairSums::readValues(std::size_t index, std::size_t begin, std::span<double> out) const {
  columns_[index].read(begin, out);
  Affine::standardising(moments_[index]).apply(out);
  if (gapPlaces_[index] == none) return;
  for (double& value : out) value = isMissing(value) ? 0 : value;
}

/// The series are 1 where each column with gaps is known; then each column's values; then their squares.
void PairSums::readForGaps(std::size_t series, std::size_t begin, std::span<double> out) const {
  if (series < gappy_.size()) {
    columns_[gappy_[series]].read(begin, out);
    for (double& value : out) value = isMissing(value) ? 0 : 1;
    return;
  }
  series -= gappy_.size();
  readValues(series % columns_.size(), begin, out);
  if (series < columns_.size()) return;
  for (double& value : out) value *= value;
}

double PairSums::sharedRows(std::size_t a, std::size_t b) const {
  if (gapPlaces_[a] != none && gapPlaces_[b] != none) return gapSums_[gapPlaces_[a] * gapWidth() + gapPlaces_[b]];
  return static_cast<double>(std::min(moments_[a].count, moments_[b].count));
}

/// Of the column `own`, over the rows where `other` is known.
PairSums::Side PairSums::sideOf(std::size_t own, std::size_t other) const {
  if (gapPlaces_[other] == none) return {.sum = 0, .squares = products_[own * columns_.size() + own]};
  const std::size_t place = gapPlaces_[other] * gapWidth() + gappy_.size() + own;
  return {.sum = gapSums_[place], .squares = gapSums_[place + columns_.size()]};
}

}  // namespace tw
