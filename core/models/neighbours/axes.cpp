#include "models/neighbours/axes.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "base/random.hpp"
#include "base/simd.hpp"
#include "models/algebra.hpp"
#include "stats/quantiles.hpp"

namespace tw {
namespace {

constexpr std::size_t sampleSize = 2048;
constexpr std::size_t fewestPointsToTurn = 256;
constexpr std::size_t mostAxesToTurn = 128;

/// The axes along which a point is placed at once.
constexpr std::size_t band = 4 * simd::Doubles::size;

}  // namespace

Axes::Axes(const Matrix& points, bool mayTurn) {
  Matrix sample = points.take(Random(0).choose(sampleSize, points.rows()));
  for (std::size_t c = 0; c < sample.columns(); ++c) {
    const double middle = median(sample.column(c));
    centre_.push_back(isMissing(middle) ? 0 : middle);
    for (std::size_t row = 0; row < sample.rows(); ++row) {
      sample(row, c) = std::clamp(sample(row, c) - centre_[c], -furthest, furthest);
    }
  }
  const bool pays = sample.rows() >= fewestPointsToTurn && sample.columns() > 1 && sample.columns() <= mostAxesToTurn;
  if (!mayTurn || !pays) return;
  const Matrix axes = symmetricEigen(gram(sample)).vectors;
  turn_ = Matrix(axes.columns(), (axes.rows() + band - 1) / band * band);
  for (std::size_t axis = 0; axis < axes.rows(); ++axis) {
    for (std::size_t c = 0; c < axes.columns(); ++c) turn_(c, axis) = axes(axis, c);
  }
}

double Axes::place(std::span<const double> point, std::span<float> out) const {
  std::array<double, mostAxesToTurn> centred;
  double squaredLength = 0;
  const auto narrow = [](double value) { return static_cast<float>(std::clamp(value, -furthest, furthest)); };
  for (std::size_t c = 0; c < point.size(); ++c) {
    const double value = point[c] - centre_[c];
    squaredLength += isMissing(value) ? 0 : value * value;
    if (turned()) {
      centred[c] = value;
    } else {
      out[c] = narrow(value);
    }
  }
  for (std::size_t first = 0; first < turn_.columns(); first += band) {
    std::array<double, band> sums{};
    for (std::size_t c = 0; c < point.size(); ++c) {
      const double* const weights = &turn_.row(c)[first];
      for (std::size_t i = 0; i < band; i += simd::Doubles::size) {
        simd::store(&sums[i], simd::load(&sums[i]) + simd::load(weights + i) * centred[c]);
      }
    }
    for (std::size_t i = 0; i < std::min(band, out.size() - first); ++i) out[first + i] = narrow(sums[i]);
  }
  return std::sqrt(squaredLength);
}

}  // namespace tw
