#include "models/axes.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "base/random.hpp"
#include "models/algebra.hpp"
#include "stats/products.hpp"
#include "stats/quantiles.hpp"

namespace tw {
namespace {

constexpr std::size_t sampleSize = 2048;
constexpr std::size_t fewestPointsToTurn = 256;
constexpr std::size_t mostAxesToTurn = 128;

/// Clamping never lengthens a distance, and keeps its square within single precision.
constexpr double furthest = 1e15;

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
  if (mayTurn && pays) turn_ = symmetricEigen(gram(sample)).vectors;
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
  for (std::size_t axis = 0; axis < turn_.rows(); ++axis) out[axis] = narrow(dot(turn_.row(axis), centred));
  return std::sqrt(squaredLength) * 0x1p-23 + 1 / furthest;
}

}  // namespace tw
