#include "models/leaves.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>
#include <limits>
#include <numeric>
#include <utility>

#include "base/simd.hpp"

namespace tw {
namespace {

using simd::Floats;
using simd::Ints;
using simd::Shorts;

constexpr std::size_t cellsPerPair = 2 * Leaves::blockSize;
constexpr std::int16_t gap = std::numeric_limits<std::int16_t>::min();

/// A query is clamped, which never lengthens a distance, to so many times the extent of the leaf.
constexpr float queryExtent = 3;

/// A block is given up as soon as all of its points are too far, which is looked at after every so many pairs.
constexpr std::size_t pairsPerLook = 4;

/// A number for each point of a block.
using Lanes = std::array<Ints, Leaves::blockSize / 4>;

Ints leastOf(const Lanes& lanes) { return simd::min(simd::min(lanes[0], lanes[1]), simd::min(lanes[2], lanes[3])); }

/// Adding this leaves the nearest integer in the low bits, and vectorises where a conversion does not.
std::int16_t nearestStep(float steps) {
  return static_cast<std::int16_t>(std::bit_cast<std::int32_t>(steps + 0x1.8p23F));
}

/// A pair of values, for each of four points.
Shorts repeated(const std::vector<std::int16_t>& values, std::size_t pair) {
  std::int32_t both = 0;
  std::memcpy(&both, &values[2 * pair], sizeof both);
  return simd::bitwise_cast<std::int16_t>(Ints(both));
}

Shorts whereKnown(Shorts cells, Shorts values) { return simd::select(cells == Shorts(gap), Shorts(0), values); }

}  // namespace

Leaves::Leaves(std::size_t width, std::vector<float> weights)
    : width_(width),
      pairs_((width + 1) / 2),
      weights_(std::move(weights)),
      // A difference must fit 16 bits, and the sum of their squares 32.
      furthestStep_(std::min(3e4F, std::sqrt(2e9F / static_cast<float>(2 * pairs_ + 1))) / (1 + queryExtent)) {}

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
  return furthestStep_ / extent;
}

std::uint32_t Leaves::add(std::span<const float* const> points) {
  const Leaf last = leaves_.empty() ? Leaf{} : leaves_.back();
  const Leaf leaf{.firstPoint = last.firstPoint + last.count,
                  .firstBlock = static_cast<std::uint32_t>(last.firstBlock + (last.count + blockSize - 1) / blockSize),
                  .count = static_cast<std::uint32_t>(points.size()),
                  .stepsPerUnit = layGrid(points)};
  const std::span<const float> origin = std::span(origins_).last(width_);
  for (std::size_t first = 0; first < points.size(); first += blockSize) {
    blocks_.resize(blocks_.size() + pairs_ * cellsPerPair);
    const std::span<std::int16_t> block = std::span(blocks_).last(pairs_ * cellsPerPair);
    for (std::size_t lane = 0; lane < blockSize; ++lane) {
      const float* const point = points[std::min(first + lane, points.size() - 1)];
      for (std::size_t axis = 0; axis < width_; ++axis) {
        block[axis / 2 * cellsPerPair + 2 * lane + axis % 2] =
            std::isnan(point[axis]) ? gap : nearestStep((point[axis] - origin[axis]) * leaf.stepsPerUnit);
      }
    }
  }
  leaves_.push_back(leaf);
  return leaves_.size() - 1;
}

LeafScan::LeafScan(const Leaves& leaves)
    : leaves_(leaves),
      coarseness_(1.01 * std::sqrt(static_cast<double>(leaves.width_))),
      steps_(2 * leaves.pairs_),
      known_(steps_.size()),
      weights_(steps_.size()) {}

float LeafScan::aim(std::span<const float> query) {
  query_ = query;
  weight_ = leaves_.weights_.empty() ? 1 : 0;
  for (std::size_t axis = 0; axis < leaves_.weights_.size(); ++axis) {
    known_[axis] = std::isnan(query[axis]) ? 0 : -1;
    weights_[axis] = known_[axis] != 0 && leaves_.weights_[axis] > 0 ? 1 : 0;
    weight_ += weights_[axis];
  }
  return weight_;
}

void LeafScan::placeQuery(std::uint32_t leaf) {
  const float* const origin = leaves_.origins_.data() + leaf * query_.size();
  const float stepsPerUnit = leaves_.leaves_[leaf].stepsPerUnit;
  const float furthest = queryExtent * leaves_.furthestStep_;
  for (std::size_t axis = 0; axis < query_.size(); ++axis) {
    steps_[axis] = nearestStep(std::min(std::max((query_[axis] - origin[axis]) * stepsPerUnit, -furthest), furthest));
  }
}

void LeafScan::scan(std::uint32_t index, double radius, Sift sift) {
  const Leaves::Leaf& leaf = leaves_.leaves_[index];
  const auto limitAt = [&](double reach) {
    const double steps = std::min(reach * leaf.stepsPerUnit + coarseness_, 1e6);
    return static_cast<float>(steps * steps);
  };
  placeQuery(index);
  float limit = limitAt(radius);
  const std::size_t nearCount =
      leaves_.weights_.empty() ? findNearBlocks<false>(leaf, limit) : findNearBlocks<true>(leaf, limit * weight_);
  const std::span<std::uint32_t> near = std::span(near_).first(nearCount);
  if (std::isinf(radius)) sortByNearest(near);
  for (const std::uint32_t block : near) {
    const std::size_t first = block * Leaves::blockSize;
    const std::int16_t* const cells =
        leaves_.blocks_.data() + (leaf.firstBlock + block) * leaves_.pairs_ * cellsPerPair;
    const std::uint32_t taken = (1U << std::min(Leaves::blockSize, leaf.count - first)) - 1;
    limit = limitAt(sift(leaf.firstPoint + first, within(cells, sums_[block], limit) & taken));
  }
}

/// The nearest blocks narrow the radius most, and so spare the others much of their sifting.
void LeafScan::sortByNearest(std::span<std::uint32_t> blocks) const {
  decltype(near_) nearest;
  for (const std::uint32_t block : blocks) {
    const auto sumsAt = [&](std::size_t v) { return simd::load(&sums_[block][4 * v]); };
    nearest[block] = simd::reduce_min(leastOf({sumsAt(0), sumsAt(1), sumsAt(2), sumsAt(3)}));
  }
  std::ranges::sort(blocks, {}, [&](std::uint32_t block) { return nearest[block]; });
}

/// Goes over the axes a few at a time, each time for the blocks that are still near, which takes no branch.
template <bool HasGaps>
std::size_t LeafScan::findNearBlocks(const Leaves::Leaf& leaf, float limit) {
  const std::size_t pairs = leaves_.pairs_;
  const Ints tooFar(static_cast<std::int32_t>(std::min(limit + 1, 2.1e9F)));
  std::iota(near_.begin(), near_.end(), 0);
  std::size_t nearCount = (leaf.count + Leaves::blockSize - 1) / Leaves::blockSize;
  for (std::size_t from = 0, to = 0; to < pairs && nearCount > 0; from = to) {
    to = pairs - from < 2 * pairsPerLook ? pairs : from + pairsPerLook;
    const std::size_t before = std::exchange(nearCount, 0);
    for (std::size_t i = 0; i < before; ++i) {
      const std::uint32_t block = near_[nearCount] = near_[i];
      const std::int16_t* cells = leaves_.blocks_.data() + ((leaf.firstBlock + block) * pairs + from) * cellsPerPair;
      Lanes sums;
      for (std::size_t v = 0; v < sums.size(); ++v) sums[v] = from == 0 ? Ints(0) : simd::load(&sums_[block][4 * v]);
      for (std::size_t pair = from; pair < to; ++pair, cells += cellsPerPair) {
        const Shorts query = repeated(steps_, pair);
        for (std::size_t v = 0; v < sums.size(); ++v) {
          const Shorts points = simd::load(cells + 8 * v);
          const Shorts apart = HasGaps ? whereKnown(points, (points - query) & repeated(known_, pair)) : points - query;
          sums[v] += simd::pairedSquares(apart);
        }
      }
      for (std::size_t v = 0; v < sums.size(); ++v) simd::store(&sums_[block][4 * v], sums[v]);
      nearCount += simd::any(leastOf(sums) < tooFar) ? 1 : 0;
    }
  }
  return nearCount;
}

/// A bit for each point of a block whose sum, over the weight that it shares with the query, is within the limit.
std::uint32_t LeafScan::within(const std::int16_t* block, const Sums& sums, float limit) const {
  const bool hasGaps = !leaves_.weights_.empty();
  std::uint32_t bits = 0;
  for (std::size_t v = 0; v < Leaves::blockSize / 4; ++v) {
    Ints shared(hasGaps ? 0 : 1);
    for (std::size_t pair = 0; hasGaps && pair < leaves_.pairs_; ++pair) {
      const Shorts points = simd::load(block + pair * cellsPerPair + 8 * v);
      shared += simd::pairedSquares(whereKnown(points, repeated(weights_, pair)));
    }
    const Floats weights = simd::to_float(shared);
    bits |= (simd::to_float(simd::load(&sums[4 * v])) < weights * limit).mask() << (4 * v);
  }
  return bits;
}

}  // namespace tw
