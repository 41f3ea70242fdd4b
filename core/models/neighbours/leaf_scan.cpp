#include "models/neighbours/leaf_scan.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>

#include "base/simd.hpp"

namespace tw {
namespace {

using simd::Floats;
using simd::Ints;
using simd::Shorts;

constexpr std::size_t vectors = Leaves::blockSize / Ints::size;

constexpr std::size_t blocksSiftedFirst = 4;

/// A number for each point of a block.
using Lanes = std::array<Ints, vectors>;

Lanes lanesAt(const std::int32_t* from) {
  Lanes lanes;
  for (std::size_t v = 0; v < vectors; ++v) lanes[v] = simd::load(from + v * Ints::size);
  return lanes;
}

Ints leastOf(const Lanes& lanes) {
  Ints least = lanes[0];
  for (std::size_t v = 1; v < vectors; ++v) least = simd::min(least, lanes[v]);
  return least;
}

/// A pair of values, for each of four points.
Shorts repeated(const std::int16_t* values, std::size_t pair) {
  std::int32_t both = 0;
  std::memcpy(&both, values + 2 * pair, sizeof both);
  return simd::bitwise_cast<std::int16_t>(Ints(both));
}

Shorts whereKnown(Shorts cells, Shorts values) { return simd::select(cells == Leaves::gap, Shorts(0), values); }

}  // namespace

LeafScan::LeafScan(const Leaves& leaves)
    : leaves_(leaves),
      coarseness_(1.01F * std::sqrt(static_cast<float>(leaves.width_))),
      query_(leaves.paddedWidth_),
      known_(query_.size()),
      weights_(query_.size()),
      steps_(query_.size()),
      squares_(leaves.looks_ + 1) {}

float LeafScan::aim(std::span<const float> query) {
  std::ranges::copy(query, query_.begin());
  float weight = hasGaps() ? 0 : 1;
  for (std::size_t axis = 0; axis < leaves_.weights_.size(); ++axis) {
    known_[axis] = std::isnan(query[axis]) ? 0 : -1;
    weights_[axis] = known_[axis] != 0 && leaves_.weights_[axis] > 0 ? 1 : 0;
    weight += weights_[axis];
  }
  rootWeight_ = std::sqrt(weight);
  return weight;
}

void LeafScan::scan(std::uint32_t leaf, double radius, Sift sift) {
  placeQuery(leaf);
  Blocks near = nearBlocks(limitAt(radius * rootWeight_));
  // The nearest blocks narrow the radius most, and so spare the others much of their sifting.
  for (std::size_t first = std::isinf(radius) ? blocksSiftedFirst : 0; near != 0;) {
    const std::size_t block = first > 0 ? nearestOf(near) : std::countr_zero(near);
    first -= first > 0 ? 1 : 0;
    near &= ~(Blocks{1} << block);
    radius = siftBlock(block, radius, sift);
  }
}

const Leaves::Cells* LeafScan::cellsOf(std::size_t block) const {
  return leaves_.blocks_.data() + (leaf_.firstBlock + block) * leaves_.pairs_;
}

/// The sum of squared steps past which a point is surely beyond `radius`.
float LeafScan::limitAt(double radius) const {
  const double steps = std::min(radius * leaf_.stepsPerUnit + coarseness_, 1e6);
  return static_cast<float>(steps * steps);
}

void LeafScan::placeQuery(std::uint32_t leaf) {
  static_assert(Shorts::size == 2 * Leaves::pairsPerLook);
  leaf_ = leaves_.leaves_[leaf];
  const float* const origin = leaves_.origins_.data() + leaf * query_.size();
  const Floats furthest(Leaves::queryExtent * leaves_.furthestStep_);
  Floats longest(0);
  const auto stepsAt = [&](std::size_t axis) {
    const Floats steps = (simd::load(&query_[axis]) - simd::load(origin + axis)) * leaf_.stepsPerUnit;
    longest = simd::max(longest, simd::abs(steps));
    // Adding this leaves the nearest integer in the low bits.
    const Floats shift(0x1.8p23F);
    const Floats shifted = simd::min(simd::max(steps, -furthest), furthest) + shift;
    return simd::bitwise_cast<std::int32_t>(shifted) - simd::bitwise_cast<std::int32_t>(shift);
  };
  Ints squares(0);
  for (std::size_t axis = 0, look = 1; axis < query_.size(); axis += Shorts::size, ++look) {
    const Shorts steps = simd::narrowed(stepsAt(axis), stepsAt(axis + Ints::size));
    simd::store(&steps_[axis], hasGaps() ? steps : -(steps + steps));
    if (hasGaps()) continue;
    squares += simd::pairedProducts(steps, steps);
    squares_[std::min(look, leaves_.looks_)] = simd::reduce_add(squares);
  }
  isClamped_ = simd::any(longest > furthest);
}

/// Goes over the axes a few at a time, each time for the blocks that are still near, which takes no branch.
LeafScan::Blocks LeafScan::nearBlocks(float limit) {
  Blocks near = ~Blocks{0} >> (std::numeric_limits<Blocks>::digits - leaf_.blocks());
  for (std::size_t from = 0, to = firstLook_; from < leaves_.looks_ && near != 0; from = to++) {
    near = hasGaps() ? stillNear<true>(near, from, to, limit) : stillNear<false>(near, from, to, limit);
    if (from > 0) continue;
    const std::size_t left = std::popcount(near);
    if (4 * left > leaf_.blocks() && to < leaves_.looks_) ++firstLook_;
    if (32 * left < leaf_.blocks() && to > 1) --firstLook_;
  }
  return near;
}

/// With no gaps, (p - q)² is taken as p² - 2pq + q², of which only the middle term is work for each point and axis.
template <bool HasGaps>
LeafScan::Blocks LeafScan::stillNear(Blocks blocks, std::size_t fromLook, std::size_t toLook, float limit) {
  const Ints tooFar(static_cast<std::int32_t>(std::min(limit + 1, 2.1e9F)) - squares_[toLook]);
  const std::size_t from = leaves_.pairsBefore(fromLook);
  const std::size_t to = leaves_.pairsBefore(toLook);
  // Copies, which the stores below cannot be suspected of changing.
  const std::size_t pairs = leaves_.pairs_;
  const std::size_t looks = HasGaps ? 0 : leaves_.looks_;
  const std::int16_t* const steps = steps_.data();
  const std::int16_t* const known = known_.data();
  const Leaves::Cells* const firstCells = cellsOf(0) + from;
  const Leaves::Sums* const squares = leaves_.squares_.data() + leaf_.firstBlock * looks;
  Blocks near = 0;
  for (; blocks != 0; blocks &= blocks - 1) {
    const std::size_t block = std::countr_zero(blocks);
    const auto squaresBefore = [&](std::size_t look) {
      return HasGaps ? lanesAt(Leaves::Sums{}.data()) : lanesAt(squares[block * looks + look - 1].data());
    };
    Lanes sums = squaresBefore(toLook);
    for (std::size_t v = 0; v < vectors && fromLook > 0; ++v) {
      sums[v] += lanesAt(sums_[block].data())[v] - squaresBefore(fromLook)[v];
    }
    const Leaves::Cells* cells = firstCells + block * pairs;
    for (std::size_t pair = from; pair < to; ++pair, ++cells) {
      const Shorts query = repeated(steps, pair);
      for (std::size_t v = 0; v < vectors; ++v) {
        const Shorts points = simd::load(cells->data() + v * Shorts::size);
        if constexpr (HasGaps) {
          const Shorts apart = whereKnown(points, (points - query) & repeated(known, pair));
          sums[v] += simd::pairedProducts(apart, apart);
        } else {
          sums[v] += simd::pairedProducts(points, query);
        }
      }
    }
    for (std::size_t v = 0; v < vectors; ++v) simd::store(&sums_[block][v * Ints::size], sums[v]);
    near |= Blocks{simd::any(leastOf(sums) < tooFar)} << block;
  }
  return near;
}

std::size_t LeafScan::nearestOf(Blocks blocks) const {
  // The block stands in the low bits of its least sum, so that choosing takes no branch.
  std::int32_t nearest = std::numeric_limits<std::int32_t>::max();
  constexpr std::int32_t low = mostBlocks - 1;
  for (; blocks != 0; blocks &= blocks - 1) {
    const int block = std::countr_zero(blocks);
    nearest = std::min(nearest, (simd::reduce_min(leastOf(lanesAt(sums_[block].data()))) & ~low) | block);
  }
  return nearest & low;
}

/// Returns the radius after it.
double LeafScan::siftBlock(std::size_t block, double radius, Sift sift) const {
  const auto sharedWeights = [&](std::size_t lane) {
    Ints shared(0);
    for (std::size_t pair = 0; pair < leaves_.pairs_; ++pair) {
      const Shorts weights = whereKnown(simd::load(&cellsOf(block)[pair][2 * lane]), repeated(weights_.data(), pair));
      shared += simd::pairedProducts(weights, weights);
    }
    return simd::to_float(shared);
  };
  const Floats reach(static_cast<float>(std::min(radius * leaf_.stepsPerUnit, 1e6)));
  std::array<float, Leaves::blockSize> roots;  // Of the weight that each point shares with the query.
  std::uint32_t lanes = 0;
  for (std::size_t lane = 0; lane < roots.size(); lane += Floats::size) {
    const Floats root = hasGaps() ? simd::sqrt(sharedWeights(lane)) : Floats(1);
    // With no column in common, the limit is zero, and no sum is below it.
    const Floats limit = reach * root + simd::min(root, Floats(1)) * coarseness_;
    simd::store(&roots[lane], root);
    lanes |= (simd::to_float(simd::load(&sums_[block][lane]) + squares_.back()) < limit * limit).mask() << lane;
  }
  const std::size_t first = block * Leaves::blockSize;
  lanes &= (1U << std::min<std::size_t>(Leaves::blockSize, leaf_.count - first)) - 1;
  const float doubt = isClamped_ ? std::numeric_limits<float>::infinity() : coarseness_;
  for (; lanes != 0; lanes &= lanes - 1) {
    const std::size_t lane = std::countr_zero(lanes);
    const float steps = std::sqrt(static_cast<float>(sums_[block][lane] + squares_.back()));
    const float step = 1 / (leaf_.stepsPerUnit * roots[lane]);
    const Sighting sighting{.point = static_cast<std::uint32_t>(leaf_.firstPoint + first + lane),
                            .least = (steps - coarseness_) * step,
                            .most = (steps + doubt) * step};
    if (sighting.least <= radius) radius = sift(sighting);
  }
  return radius;
}

}  // namespace tw
