#include "models/neighbours/leaves.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace tw {

Leaves::Leaves(std::size_t width, std::vector<float> weights)
    : width_(width),
      pairs_((width + 1) / 2),
      looks_(std::max<std::size_t>((pairs_ + 1) / pairsPerLook, 1)),
      paddedWidth_((pairs_ + pairsPerLook - 1) / pairsPerLook * pairsPerLook * 2),
      weights_(std::move(weights)),
      // Twice a query must fit 16 bits, and a squared distance 32.
      furthestStep_(std::min(2e4F, std::sqrt(2e9F / static_cast<float>(2 * pairs_ + 1))) / (1 + queryExtent)) {}

void Leaves::reserve(std::size_t points) {
  // The last block of each leaf is seldom full.
  const std::size_t blocks = points / blockSize * 9 / 8 + 1;
  blocks_.reserve(blocks * pairs_);
  if (weights_.empty()) squares_.reserve(blocks * looks_);
}

/// Puts the origin in the middle of the points, and returns the steps to a unit that make them fit.
float Leaves::layGrid(std::span<const float* const> points) {
  float extent = 1e-30F;
  for (std::size_t axis = 0; axis < width_; ++axis) {
    float low = std::numeric_limits<float>::max();
    float high = -low;
    for (const float* point : points) {
      low = point[axis] < low ? point[axis] : low;
      high = point[axis] > high ? point[axis] : high;
    }
    const float origin = origins_.emplace_back(low / 2 + high / 2);
    extent = std::max({extent, high - origin, origin - low});
  }
  origins_.resize(origins_.size() + paddedWidth_ - width_);
  return furthestStep_ / extent;
}

std::uint32_t Leaves::add(std::span<const float* const> points) {
  const Leaf last = leaves_.empty() ? Leaf{} : leaves_.back();
  const Leaf leaf{.firstPoint = last.firstPoint + last.count,
                  .firstBlock = static_cast<std::uint32_t>(last.firstBlock + last.blocks()),
                  .count = static_cast<std::uint32_t>(points.size()),
                  .stepsPerUnit = layGrid(points)};
  const std::span<const float> origin = std::span(origins_).last(paddedWidth_);
  for (std::size_t first = 0; first < points.size(); first += blockSize) {
    blocks_.resize(blocks_.size() + pairs_);
    const std::span<Cells> block = std::span(blocks_).last(pairs_);
    for (std::size_t lane = 0; lane < blockSize; ++lane) {
      const float* const point = points[std::min(first + lane, points.size() - 1)];
      for (std::size_t axis = 0; axis < width_; ++axis) {
        const float steps = std::nearbyint((point[axis] - origin[axis]) * leaf.stepsPerUnit);
        block[axis / 2][2 * lane + axis % 2] = std::isnan(steps) ? gap : static_cast<std::int16_t>(steps);
      }
    }
    if (weights_.empty()) addSquares(block);
  }
  leaves_.push_back(leaf);
  return leaves_.size() - 1;
}

void Leaves::addSquares(std::span<const Cells> block) {
  Sums sums{};
  for (std::size_t look = 1, pair = 0; look <= looks_; ++look) {
    for (; pair < pairsBefore(look); ++pair) {
      for (std::size_t at = 0; at < 2 * blockSize; ++at) sums[at / 2] += block[pair][at] * block[pair][at];
    }
    squares_.push_back(sums);
  }
}

}  // namespace tw
