#include "stats/moments.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "base/parallel.hpp"
#include "base/simd.hpp"
#include "table/stored_integers.hpp"

namespace tw {
namespace {

using simd::Doubles;

constexpr double infinity = std::numeric_limits<double>::infinity();

/// Sums over some of the values, which join without loss (Chan, Golub and LeVeque 1979).
struct Sums {
  double count = 0;
  double sum = 0;
  double squares = 0;  ///< About their own mean.
  double min = infinity;
  double max = -infinity;

  void add(const Sums& other) {
    if (count > 0 && other.count > 0) {
      const double gap = other.sum / other.count - sum / count;
      squares += gap * gap * (count * other.count / (count + other.count));
    }
    count += other.count;
    sum += other.sum;
    squares += other.squares;
    min = std::min(min, other.min);
    max = std::max(max, other.max);
  }
};

template <class Visit>
void forEachPair(std::span<const double> values, double factor, const Visit& visit) {
  for (std::size_t i = 0; i + 1 < values.size(); i += 2) visit(simd::load(&values[i]) * factor);
  if (values.size() % 2 == 1) visit(Doubles(values.back(), missing) * factor);
}

Sums sumStretch(std::span<const double> values, double factor) {
  const Doubles zero(0);
  Doubles count = zero;
  Doubles sum = zero;
  Doubles least(infinity);
  Doubles most(-infinity);
  forEachPair(values, factor, [&](Doubles pair) {
    const auto known = !simd::isnan(pair);
    count += simd::select(known, Doubles(1), zero);
    sum += simd::select(known, pair, zero);
    least = simd::min(least, simd::select(known, pair, Doubles(infinity)));
    most = simd::max(most, simd::select(known, pair, Doubles(-infinity)));
  });
  Sums sums{.count = simd::reduce_add(count),
            .sum = simd::reduce_add(sum),
            .min = simd::reduce_min(least),
            .max = simd::reduce_max(most)};
  const double mean = sums.sum / sums.count;
  Doubles squares = zero;
  forEachPair(values, factor,
              [&](Doubles pair) { squares += simd::select(simd::isnan(pair), zero, (pair - mean) * (pair - mean)); });
  sums.squares = simd::reduce_add(squares);
  return sums;
}

using SumPiece = FunctionRef<Sums(std::size_t begin, std::size_t end, double factor)>;

Moments combine(std::size_t size, SumPiece sumPiece) {
  const auto sumAll = [&](double factor) {
    Sums all;
    const auto piece = [&](std::size_t begin, std::size_t end) { return sumPiece(begin, end, factor); };
    for (const Sums& sums : parallelPieces(size, rowsPerPiece, piece)) all.add(sums);
    return all;
  };
  Sums sums = sumAll(1);
  if (sums.count == 0) return {};
  Moments moments{.count = static_cast<std::size_t>(sums.count),
                  .min = sums.min,
                  .max = sums.max,
                  .mean = sums.min,
                  .deviation = 0};
  if (sums.min == sums.max) return moments;
  // Squares would overflow or vanish at these magnitudes, so they are summed again, scaled by a power of two.
  const double magnitude = std::max(-sums.min, sums.max);
  const bool extreme = magnitude > 1e100 || magnitude < 1e-100;
  const double factor = extreme ? std::ldexp(1.0, std::clamp(-std::ilogb(magnitude), -1000, 1000)) : 1;
  if (extreme) sums = sumAll(factor);
  moments.mean = std::clamp(sums.sum / sums.count / factor, moments.min, moments.max);
  moments.deviation = std::sqrt(sums.squares / sums.count) / factor;
  return moments;
}

}  // namespace

double Moments::sampleDeviation() const {
  const auto n = static_cast<double>(count);
  return count < 2 ? missing : deviation * std::sqrt(n / (n - 1));
}

Moments momentsOf(const Column& column) {
  return combine(column.size(), [&](std::size_t begin, std::size_t end, double factor) {
    Sums sums;
    column.scan(begin, end, [&](std::size_t, std::span<double> values) { sums.add(sumStretch(values, factor)); });
    return sums;
  });
}

Moments momentsOf(std::span<const double> values) {
  return combine(values.size(), [&](std::size_t begin, std::size_t end, double factor) {
    return sumStretch(values.subspan(begin, end - begin), factor);
  });
}

std::vector<Moments> momentsOfEach(std::span<const Column> columns) {
  return parallelMap(columns.size(), [&](std::size_t index) { return momentsOf(columns[index]); });
}

Extremes extremesOf(const Column& column) {
  const std::optional<StoredIntegers> stored = StoredIntegers::of(column);
  if (!stored) {
    const Moments moments = momentsOf(column);
    return {.min = moments.min, .max = moments.max};
  }
  const auto [least, most] = stored->range();
  if (least > most) return {};
  std::array ends{static_cast<double>(least), static_cast<double>(most)};
  stored->toNumbers(ends);
  return {.min = ends[0], .max = ends[1]};
}

}  // namespace tw
