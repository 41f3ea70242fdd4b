#include "stats/correlation.hpp"

#include <algorithm>
#include <cmath>

#include "base/parallel.hpp"
#include "stats/affine.hpp"
#include "stats/pair_sums.hpp"
#include "stats/products.hpp"

namespace tw {
namespace {

/// One pair on its own, standardised over just the rows that have both.
double correlationOfPair(const Column& first, const Column& second) {
  std::vector<double> x = first.numbers();
  std::vector<double> y = second.numbers();
  keepKnownPairs(x, y);
  for (std::vector<double>* values : {&x, &y}) {
    const Moments moments = momentsOf(*values);
    if (!(moments.deviation > 0)) return missing;
    Affine::standardising(moments).apply(*values);
  }
  return dot(x, y) / static_cast<double>(x.size());
}

Rows knownRows(const Column& column) {
  std::vector<Row> rows;
  column.scan(0, column.size(), [&](std::size_t first, std::span<double> values) {
    for (std::size_t i = 0; i < values.size(); ++i) {
      if (!isMissing(values[i])) rows.push_back(first + i);
    }
  });
  return shareRows(std::move(rows));
}

/// Fills in the pairs of the column `own` with itself and those after it.
void correlateOnwards(std::span<const Column> columns, const PairSums& sums, std::size_t own, std::size_t leastRows,
                      std::vector<std::vector<double>>& square) {
  Rows known;  // A sparse table has many imprecise pairs, and few rows that count for each.
  for (std::size_t other = own; other < columns.size(); ++other) {
    const PairSums::Pair pair = sums(own, other);
    const bool varies = sums.moments(own).deviation > 0 && sums.moments(other).deviation > 0;
    if (pair.count < static_cast<double>(leastRows) || !varies) continue;
    double found = own == other ? 1 : pair.products / std::sqrt(pair.firstSquares * pair.secondSquares);
    if (!pair.precise) {
      if (!known) known = knownRows(columns[own]);
      found = correlationOfPair(columns[own].take(known), columns[other].take(known));
    }
    square[own][other] = square[other][own] = std::clamp(found, -1.0, 1.0);
  }
}

/// Those of `candidates` that every `stride`th row leaves a possible partner.
///
/// 1 - r² is the squares left about the best line over those about the mean. No line leaves less over all of a pair's
/// rows than the best line leaves over some of them, and the pair's rows hold no more squares than the whole column.
std::vector<std::size_t> screened(std::span<const Column> columns, std::span<const Moments> moments,
                                  const std::vector<std::size_t>& candidates, std::size_t stride, double threshold) {
  constexpr double roundingMargin = 1e-6;
  std::vector<Row> rows(columns.front().size() / stride);
  for (Row i = 0; i < rows.size(); ++i) rows[i] = i * stride;
  const Rows sampled = shareRows(std::move(rows));
  std::vector<Column> sample;
  sample.reserve(candidates.size());
  for (const std::size_t index : candidates) sample.push_back(columns[index].take(sampled));
  const PairSums sums(sample);
  const auto shareOfSquares = [&](std::size_t place, double squares) {
    const Moments& whole = moments[candidates[place]];
    const double unit = sums.moments(place).deviation / whole.deviation;
    return squares * unit * unit / static_cast<double>(whole.count);
  };
  const auto ruledOut = [&](std::size_t a, std::size_t b) {
    const PairSums::Pair pair = sums(a, b);
    const double left = 1 - pair.products * pair.products / (pair.firstSquares * pair.secondSquares);
    const double share = std::max(shareOfSquares(a, pair.firstSquares), shareOfSquares(b, pair.secondSquares));
    return pair.precise && left * share > 1 - threshold * threshold + roundingMargin;
  };
  std::vector<std::size_t> kept;
  for (std::size_t a = 0; a < candidates.size(); ++a) {
    std::size_t b = 0;
    while (b < candidates.size() && (b == a || ruledOut(a, b))) ++b;
    if (b < candidates.size()) kept.push_back(candidates[a]);
  }
  return kept;
}

}  // namespace

void keepKnownPairs(std::vector<double>& x, std::vector<double>& y) {
  std::size_t count = 0;
  for (std::size_t row = 0; row < x.size(); ++row) {
    if (isMissing(x[row]) || isMissing(y[row])) continue;
    x[count] = x[row];
    y[count++] = y[row];
  }
  x.resize(count);
  y.resize(count);
}

std::vector<std::vector<double>> correlationsOf(std::span<const Column> columns, std::size_t leastRows) {
  if (columns.empty()) return {};
  const PairSums sums(columns);
  std::vector square(columns.size(), std::vector<double>(columns.size(), missing));
  parallelFor(columns.size(), 16, [&](std::size_t begin, std::size_t end) {
    for (std::size_t own = begin; own < end; ++own) correlateOnwards(columns, sums, own, leastRows, square);
  });
  return square;
}

std::vector<std::size_t> correlationCandidates(std::span<const Column> columns, double threshold) {
  // With fewer columns, reading them costs more than their products. Fewer rows rule out little.
  constexpr std::size_t leastColumns = 32;
  constexpr std::size_t leastRows = 50;
  std::vector<std::size_t> candidates;
  const std::vector<Moments> moments = momentsOfEach(columns);
  for (std::size_t index = 0; index < columns.size(); ++index) {
    if (moments[index].deviation > 0) candidates.push_back(index);
  }
  for (const std::size_t stride : {16, 4}) {
    // Unrelated columns leave about 1 / stride of their squares.
    const bool telling = 1.5 * (1 - threshold * threshold) * static_cast<double>(stride) < 1;
    if (telling && candidates.size() >= leastColumns && columns.front().size() / stride >= leastRows)
      candidates = screened(columns, moments, candidates, stride, threshold);
  }
  return candidates;
}

}  // namespace tw
