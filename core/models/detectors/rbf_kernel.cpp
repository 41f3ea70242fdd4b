#include "models/detectors/rbf_kernel.hpp"

#include <algorithm>
#include <array>
#include <numbers>

#include "base/parallel.hpp"
#include "base/simd.hpp"

namespace tw {
namespace {

using simd::Floats;

constexpr std::size_t vectors = 8;
constexpr std::size_t block = vectors * Floats::size;
using Block = std::array<Floats, vectors>;

/// Kernels stop falling at 2 to this power, well short of the subnormal numbers that processors are slow on.
constexpr float leastPower = -72;

/// To single precision, for a power from `leastPower` to 0. A general exponential takes several times as long.
Floats twoToThe(Floats power) {
  // Adding this leaves the nearest integer in the low bits, from where it is shifted into the exponent.
  const Floats shift(0x1.8p23F);
  const Floats shifted = power + shift;
  const Floats rest = power - (shifted - shift);
  // The Taylor series: (ln 2)ⁿ / n!
  Floats sum(1.5403530e-4F);
  for (const float term :
       {1.3333558e-3F, 9.6181291e-3F, 5.5504109e-2F, 0.24022651F, std::numbers::ln2_v<float>, 1.0F}) {
    sum = sum * rest + term;
  }
  using simd::bitwise_cast;
  return bitwise_cast<float>(bitwise_cast<std::int32_t>(sum) + (bitwise_cast<std::int32_t>(shifted) << 23));
}

/// Short of infinity, so that no difference is NaN.
float narrow(double cell) { return static_cast<float>(std::clamp(cell, -1e38, 1e38)); }

std::vector<float> narrow(std::span<const double> point) {
  std::vector<float> cells(point.size());
  std::ranges::transform(point, cells.begin(), [](double cell) { return narrow(cell); });
  return cells;
}

}  // namespace

RbfKernel::RbfKernel(const Matrix& points, double gamma)
    : width_(points.columns()),
      blocks_((points.rows() + block - 1) / block),
      rate_(static_cast<float>(-gamma * std::numbers::log2e)),
      cells_(blocks_ * block * width_) {
  for (std::size_t row = 0; row < points.rows(); ++row) {
    float* first = &cells_[row / block * block * width_ + row % block];
    for (std::size_t c = 0; c < width_; ++c) first[c * block] = narrow(points(row, c));
  }
}

template <class Visit>
void RbfKernel::forEachBlock(std::span<const float> query, const Visit& visit) const {
  const float* cells = cells_.data();
  for (std::size_t at = 0; at < blocks_; ++at) {
    Block sums;
    sums.fill(Floats(0));
    for (const float cell : query) {
      for (Floats& sum : sums) {
        const Floats gap = simd::load(cells) - cell;
        sum += gap * gap;
        cells += Floats::size;
      }
    }
    for (Floats& sum : sums) sum = twoToThe(simd::max(sum * rate_, Floats(leastPower)));
    visit(at * block, sums);
  }
}

std::vector<float> RbfKernel::row(std::span<const double> query) const {
  std::vector<float> row(blocks_ * block);
  forEachBlock(narrow(query), [&](std::size_t first, const Block& kernels) {
    for (std::size_t v = 0; v < vectors; ++v) simd::store(&row[first + v * Floats::size], kernels[v]);
  });
  return row;
}

std::vector<double> RbfKernel::sums(const Matrix& queries, std::span<const double> weights) const {
  std::vector<float> padded(weights.begin(), weights.end());
  padded.resize(blocks_ * block);
  std::vector<double> sums(queries.rows());
  parallelForWithProgress(sums.size(), 256, [&](std::size_t begin, std::size_t end) {
    for (std::size_t i = begin; i < end; ++i) {
      // Blocks are added in double precision, since a float sum of thousands would drift past the solver's tolerance.
      double sum = 0;
      forEachBlock(narrow(queries.row(i)), [&](std::size_t first, const Block& kernels) {
        Floats part(0);
        for (std::size_t v = 0; v < vectors; ++v) part += kernels[v] * simd::load(&padded[first + v * Floats::size]);
        sum += simd::reduce_add(part);
      });
      sums[i] = sum;
    }
  });
  return sums;
}

}  // namespace tw
