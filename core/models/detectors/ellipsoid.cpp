#include "models/detectors/ellipsoid.hpp"

#include <algorithm>

#include "base/parallel.hpp"
#include "base/simd.hpp"
#include "models/algebra.hpp"

namespace tw {
namespace {

using simd::Doubles;

constexpr std::size_t vectors = 4;
constexpr std::size_t band = vectors * Doubles::size;

/// xᵀAx for a band of points, of which `cells` holds each column in turn. A is symmetric, so half of it is read.
void quadraticForms(const Matrix& symmetric, const double* cells, double* forms) {
  std::array<Doubles, vectors> totals;
  totals.fill(Doubles(0));
  for (std::size_t i = 0; i < symmetric.rows(); ++i) {
    const double* weights = symmetric.row(i).data();
    std::array<Doubles, vectors> sums;
    sums.fill(Doubles(0));
    for (std::size_t j = 0; j < i; ++j) {
      for (std::size_t v = 0; v < vectors; ++v)
        sums[v] += simd::load(cells + j * band + v * Doubles::size) * weights[j];
    }
    for (std::size_t v = 0; v < vectors; ++v) {
      const Doubles own = simd::load(cells + i * band + v * Doubles::size);
      totals[v] += own * (sums[v] + sums[v] + own * weights[i]);
    }
  }
  for (std::size_t v = 0; v < vectors; ++v) simd::store(forms + v * Doubles::size, totals[v]);
}

}  // namespace

Ellipsoid Ellipsoid::of(Matrix points, std::span<const double> ridge) {
  const std::size_t width = points.columns();
  const auto count = static_cast<double>(points.rows());
  std::vector<double> centre(width);
  for (std::size_t row = 0; row < points.rows(); ++row) {
    std::ranges::transform(centre, points.row(row), centre.begin(), std::plus());
  }
  for (double& sum : centre) sum /= count;
  for (std::size_t row = 0; row < points.rows(); ++row) {
    std::ranges::transform(points.row(row), centre, points.row(row).begin(), std::minus());
  }
  Matrix covariance = gram(points);
  for (std::size_t c = 0; c < width; ++c) {
    for (double& cell : covariance.row(c)) cell /= count;
    // The small share keeps the ridge from being lost in rounding beside a huge variance.
    covariance(c, c) = covariance(c, c) * (1 + 1e-12) + ridge[c];
  }
  const Factored factored(covariance);
  return {.centre = std::move(centre), .precision = factored.inverse(), .logDeterminant = factored.logDeterminant()};
}

std::vector<double> Ellipsoid::squaredDistances(const Matrix& points) const {
  std::vector<double> distances(points.rows() + band);
  parallelFor(points.rows(), 256 * band, [&](std::size_t begin, std::size_t end) {
    std::vector<double> cells(centre.size() * band);
    for (; begin < end; begin += band) {
      for (std::size_t i = 0; i < std::min(band, end - begin); ++i) {
        const std::span<const double> point = points.row(begin + i);
        for (std::size_t c = 0; c < point.size(); ++c) cells[c * band + i] = point[c] - centre[c];
      }
      quadraticForms(precision, cells.data(), &distances[begin]);
    }
  });
  distances.resize(points.rows());
  for (double& distance : distances) distance = distance > 0 ? distance : 0;
  return distances;
}

void Ellipsoid::fields(Archive& archive) {
  archive("centre", centre);
  archive("precision", precision);
  archive.require(precision.rows() == centre.size() && precision.columns() == centre.size(), "a square precision");
  archive.require(areFinite(centre) && precision.isFinite(), "a number in each cell");
}

}  // namespace tw
