#include "models/detectors/rbf_kernel.hpp"

#include <algorithm>
#include <array>

#include "base/parallel.hpp"
#include "base/simd.hpp"

namespace tw {
namespace {

using simd::Floats;

constexpr std::size_t vectors = 4;
constexpr std::size_t block = vectors * Floats::size;
using Block = std::array<Floats, vectors>;

/// Kernels stop falling at e to this power, well short of the subnormal numbers that processors are slow on.
constexpr float leastExponent = -50;

}  // namespace

RbfKernel::RbfKernel(const Matrix& points, double gamma)
    : width_(points.columns()),
      blocks_((points.rows() + block - 1) / block),
      gamma_(static_cast<float>(gamma)),
      cells_(blocks_ * block * width_) {
  for (std::size_t row = 0; row < points.rows(); ++row) {
    float* first = &cells_[row / block * block * width_ + row % block];
    for (std::size_t c = 0; c < width_; ++c) first[c * block] = static_cast<float>(points(row, c));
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
    for (Floats& sum : sums) sum = simd::exp(simd::max(sum * -gamma_, Floats(leastExponent)));
    visit(at * block, sums);
  }
}

std::vector<float> RbfKernel::row(std::span<const double> query) const {
  std::vector<float> row(blocks_ * block);
  forEachBlock(std::vector<float>(query.begin(), query.end()), [&](std::size_t first, const Block& kernels) {
    for (std::size_t v = 0; v < vectors; ++v) simd::store(&row[first + v * Floats::size], kernels[v]);
  });
  return row;
}

std::vector<double> RbfKernel::sums(const Matrix& queries, std::span<const double> weights) const {
  std::vector<float> padded(weights.begin(), weights.end());
  padded.resize(blocks_ * block);
  std::vector<double> sums(queries.rows());
  parallelForWithProgress(sums.size(), 256, [&](std::size_t begin, std::size_t end) {
    std::vector<float> query;
    for (std::size_t i = begin; i < end; ++i) {
      query.assign(queries.row(i).begin(), queries.row(i).end());
      // Blocks are added in double precision, since a float sum of thousands would drift past the solver's tolerance.
      double sum = 0;
      forEachBlock(query, [&](std::size_t first, const Block& kernels) {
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
