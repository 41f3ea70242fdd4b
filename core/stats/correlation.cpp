#include "stats/correlation.hpp"

#include <algorithm>
#include <cmath>

#include "base/limits.hpp"
#include "base/parallel.hpp"
#include "base/words.hpp"
#include "stats/affine.hpp"
#include "stats/products.hpp"

namespace tw {
namespace {

/// Below this share of a sum of squares, what is left after taking the mean out has lost too many digits.
constexpr double leastSpread = 1e-6;

/// One pair on its own, standardised over just the rows that have both.
double correlationOfPair(const Column& first, const Column& second) {
  std::vector<double> x = first.numbers();
  std::vector<double> y = second.numbers();
  std::size_t count = 0;
  for (std::size_t row = 0; row < x.size(); ++row) {
    if (isMissing(x[row]) || isMissing(y[row])) continue;
    x[count] = x[row];
    y[count++] = y[row];
  }
  for (std::vector<double>* values : {&x, &y}) {
    values->resize(count);
    const Moments moments = momentsOf(*values);
    if (!(moments.deviation > 0)) return missing;
    Affine::standardising(moments).apply(*values);
  }
  return dot(x, y) / static_cast<double>(count);
}

/// Sums of the standardised columns, with zero for a missing cell, over the rows that each pair shares.
class PairSums {
 public:
  explicit PairSums(std::span<const Column> columns) : columns_(columns), gapPlaces_(columns.size(), none) {
    moments_ = parallelMap(columns.size(), [&](std::size_t index) { return momentsOf(columns[index]); });
    for (std::size_t index = 0; index < columns.size(); ++index) {
      if (moments_[index].count == length()) continue;
      gapPlaces_[index] = gappy_.size();
      gappy_.push_back(index);
    }
    const auto count = static_cast<double>(columns.size());
    limits::requireMemory(sizeof(double) * (2 * count * count + static_cast<double>(gappy_.size()) * gapWidth()),
                          say("the correlations of {}", counted(count, "column")), "Name fewer columns.");
    products_ = crossProducts(
        columns.size(), length(),
        [&](std::size_t index, std::size_t begin, std::span<double> out) { readValues(index, begin, out); });
    gapSums_ = crossProducts(
        gappy_.size(), gapWidth(), length(),
        [&](std::size_t series, std::size_t begin, std::span<double> out) { readForGaps(series, begin, out); });
  }

  double correlation(std::size_t a, std::size_t b, std::size_t leastRows) const {
    const double count = sharedRows(a, b);
    if (count < static_cast<double>(leastRows) || !(moments_[a].deviation > 0 && moments_[b].deviation > 0))
      return missing;
    if (a == b) return 1;
    const Side x = sideOf(a, b);
    const Side y = sideOf(b, a);
    const double spreadX = x.squares - x.sum * x.sum / count;
    const double spreadY = y.squares - y.sum * y.sum / count;
    const bool exact = spreadX > leastSpread * x.squares && spreadY > leastSpread * y.squares;
    const double found =
        exact ? (products_[a * columns_.size() + b] - x.sum * y.sum / count) / std::sqrt(spreadX * spreadY)
              : correlationOfPair(columns_[a], columns_[b]);
    return std::clamp(found, -1.0, 1.0);
  }

 private:
  static constexpr std::size_t none = -1;

  struct Side {
    double sum;
    double squares;
  };

  std::size_t length() const { return columns_.front().size(); }
  std::size_t gapWidth() const { return gappy_.size() + 2 * columns_.size(); }

  void readValues(std::size_t index, std::size_t begin, std::span<double> out) const {
    columns_[index].read(begin, out);
    Affine::standardising(moments_[index]).apply(out);
    if (gapPlaces_[index] == none) return;
    for (double& value : out) value = isMissing(value) ? 0 : value;
  }

  /// The series are 1 where each column with gaps is known; then each column's values; then their squares.
  void readForGaps(std::size_t series, std::size_t begin, std::span<double> out) const {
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

  double sharedRows(std::size_t a, std::size_t b) const {
    if (gapPlaces_[a] != none && gapPlaces_[b] != none) return gapSums_[gapPlaces_[a] * gapWidth() + gapPlaces_[b]];
    return static_cast<double>(std::min(moments_[a].count, moments_[b].count));
  }

  /// Of the column `own`, over the rows where `other` is known.
  Side sideOf(std::size_t own, std::size_t other) const {
    if (gapPlaces_[other] == none) return {.sum = 0, .squares = products_[own * columns_.size() + own]};
    const std::size_t place = gapPlaces_[other] * gapWidth() + gappy_.size() + own;
    return {.sum = gapSums_[place], .squares = gapSums_[place + columns_.size()]};
  }

  std::span<const Column> columns_;
  std::vector<Moments> moments_;
  std::vector<std::size_t> gappy_;      ///< The columns that have gaps.
  std::vector<std::size_t> gapPlaces_;  ///< Each column's place among those.
  std::vector<double> products_;
  std::vector<double> gapSums_;
};

}  // namespace

std::vector<std::vector<double>> correlationsOf(std::span<const Column> columns, std::size_t leastRows) {
  if (columns.empty()) return {};
  const PairSums sums(columns);
  std::vector square(columns.size(), std::vector<double>(columns.size()));
  parallelFor(columns.size(), 16, [&](std::size_t begin, std::size_t end) {
    for (std::size_t a = begin; a < end; ++a) {
      for (std::size_t b = a; b < columns.size(); ++b) square[a][b] = square[b][a] = sums.correlation(a, b, leastRows);
    }
  });
  return square;
}

}  // namespace tw
