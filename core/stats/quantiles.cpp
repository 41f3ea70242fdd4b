#include "stats/quantiles.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>

#include "base/number_block.hpp"
#include "base/parallel.hpp"
#include "base/radix_sort.hpp"
#include "base/random.hpp"
#include "stats/tally.hpp"
#include "table/stored_integers.hpp"

namespace tw {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();
constexpr std::size_t sampleSize = 4096;
/// Past this many shares, or below this many values, sorting is quicker.
constexpr std::size_t fewShares = 6;
constexpr std::size_t fewValues = 4 * sampleSize;

using Stretches = FunctionRef<void(std::size_t begin, std::size_t end, FunctionRef<void(std::span<const double>)>)>;

/// The values around one quantile. Those equal to an end are only counted, so that ties cost nothing.
struct Bracket {
  double low = -infinity;
  double high = infinity;
  std::size_t below = 0;
  std::size_t atLow = 0;
  std::size_t upToHigh = 0;
  std::vector<double> inside = {};
  std::ptrdiff_t settled = 0;  ///< So many of `inside` are known to be its smallest.

  void take(simd::NumberBlock block) {
    const std::uint32_t areBelow = block.where([&](simd::Doubles pair) { return pair < low; });
    const std::uint32_t areUpToHigh = block.where([&](simd::Doubles pair) { return pair <= high; });
    below += std::popcount(areBelow);
    upToHigh += std::popcount(areUpToHigh);
    for (std::uint32_t within = areUpToHigh & ~areBelow; within != 0; within &= within - 1) {
      const double value = block.values[std::countr_zero(within)];
      atLow += value == low ? 1 : 0;
      if (value > low && value < high) inside.push_back(value);
    }
  }

  void add(const Bracket& other) {
    below += other.below;
    atLow += other.atLow;
    upToHigh += other.upToHigh;
    inside.insert(inside.end(), other.inside.begin(), other.inside.end());
  }

  /// NaN where the bracket missed that rank. Ranks are asked for in ascending order.
  double atRank(std::size_t rank) {
    if (rank < below || rank >= upToHigh) return missing;
    const std::size_t upToLow = below + atLow;
    if (rank < upToLow) return low;
    if (rank >= upToLow + inside.size()) return high;
    const auto place = inside.begin() + static_cast<std::ptrdiff_t>(rank - upToLow);
    if (place == inside.begin() + settled) return *std::min_element(place, inside.end());
    std::ranges::nth_element(inside, place);
    settled = place + 1 - inside.begin();
    return *place;
  }
};

/// Ends that hold the quantile but for one time in thousands, from a sorted sample (Floyd and Rivest 1975).
Bracket bracketOf(std::span<const double> sample, double share) {
  const auto size = static_cast<double>(sample.size());
  const double margin = 4 * std::sqrt(size * share * (1 - share)) + 4;
  Bracket bracket;
  if (share * size - margin >= 0) bracket.low = sample[static_cast<std::size_t>(share * size - margin)];
  if (share * size + margin < size) bracket.high = sample[static_cast<std::size_t>(share * size + margin)];
  return bracket;
}

/// One pass over `size` values. Empty where a bracket missed.
std::vector<double> bySelecting(std::size_t size, FunctionRef<double(Row)> valueAt, Stretches stretches,
                                const std::vector<double>& shares) {
  std::vector<double> sample;
  Random random(0);
  for (std::size_t i = 0; i < sampleSize; ++i) {
    if (const double value = valueAt(random.below(size)); !isMissing(value)) sample.push_back(value);
  }
  sortNumbers(sample);
  std::vector<Bracket> brackets(shares.size());
  std::ranges::transform(shares, brackets.begin(), [&](double share) { return bracketOf(sample, share); });
  std::atomic<std::size_t> known = size;
  const auto pieces = parallelPieces(size, rowsPerPiece, [&](std::size_t begin, std::size_t end) {
    std::vector<Bracket> own = brackets;
    stretches(begin, end, [&](std::span<const double> values) {
      known -= std::ranges::count_if(values, [](double value) { return isMissing(value); });
      simd::forEachBlock(values, [&](std::size_t, simd::NumberBlock block) {
        for (Bracket& bracket : own) bracket.take(block);
      });
    });
    return own;
  });
  std::vector<double> found(shares.size());
  for (std::size_t i = 0; i < shares.size(); ++i) {
    for (const std::vector<Bracket>& piece : pieces) brackets[i].add(piece[i]);
    found[i] = quantileByRank(known, shares[i], [&](std::size_t rank) { return brackets[i].atRank(rank); });
    if (isMissing(found[i])) return {};
  }
  return found;
}

bool worthSelecting(std::size_t size, const std::vector<double>& shares) {
  return size > fewValues && shares.size() <= fewShares;
}

}  // namespace

double quantileByRank(std::size_t count, double share, FunctionRef<double(std::size_t)> atRank) {
  if (count == 0) return missing;
  const double position = share * static_cast<double>(count - 1);
  const auto rank = static_cast<std::size_t>(position);
  const double part = position - static_cast<double>(rank);
  const double low = atRank(rank);
  if (part == 0) return low;
  const double high = atRank(rank + 1);
  if (std::isinf(high - low)) return low * (1 - part) + high * part;
  // The mean of the middle two, as numpy's median, has the shorter digits more often.
  if (part == 0.5) return low / 2 + high / 2;
  return part < 0.5 ? low + (high - low) * part : high - (high - low) * (1 - part);
}

double quantileByParts(std::size_t count, std::size_t part, std::size_t parts,
                       FunctionRef<double(std::size_t)> atRank) {
  const std::uint64_t position = std::uint64_t{count - 1} * part;
  const auto rank = static_cast<std::size_t>(position / parts);
  const double rest = static_cast<double>(position % parts) / static_cast<double>(parts);
  return quantileByRank(2, rest, [&](std::size_t next) { return atRank(rank + next); });
}

std::vector<double> quantiles(std::span<const double> values, const std::vector<double>& shares) {
  if (worthSelecting(values.size(), shares)) {
    const auto stretches = [&](std::size_t begin, std::size_t end, auto visit) {
      visit(values.subspan(begin, end - begin));
    };
    std::vector<double> found = bySelecting(values.size(), [&](Row row) { return values[row]; }, stretches, shares);
    if (!found.empty()) return found;
  }
  std::vector<double> sorted(values.begin(), values.end());
  std::erase_if(sorted, [](double value) { return isMissing(value); });
  sortNumbers(sorted);
  std::vector<double> found = shares;
  for (double& share : found) share = quantileOfSorted(sorted, share);
  return found;
}

std::vector<double> quantiles(const Column& column, const std::vector<double>& shares) {
  const std::optional<StoredIntegers> stored = StoredIntegers::of(column);
  if (worthSelecting(column.size(), shares) && !(stored && stored->narrow())) {
    const auto stretches = [&](std::size_t begin, std::size_t end, auto visit) {
      column.scan(begin, end, [&](std::size_t, std::span<double> values) { visit(values); });
    };
    std::vector<double> found =
        bySelecting(column.size(), [&](Row row) { return column.number(row); }, stretches, shares);
    if (!found.empty()) return found;
  }
  const Tally tally(column);
  std::vector<double> found = shares;
  for (double& share : found) share = tally.quantile(share);
  return found;
}

}  // namespace tw
