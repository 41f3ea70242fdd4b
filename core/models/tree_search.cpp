#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>
#include <utility>

#include "base/simd.hpp"
#include "models/point_tree.hpp"

namespace tw {
namespace {

using simd::Floats;

constexpr double infinity = std::numeric_limits<double>::infinity();

/// A block is given up as soon as all of its points are too far, which is looked at after every so many axes.
constexpr std::size_t axesPerLook = 8;

/// A number for each point of a block.
using Lanes = std::array<Floats, 4>;

Floats whereKnown(Floats cells, Floats values) { return simd::select(simd::isnan(cells), Floats(0), values); }

bool anyWithin(const Lanes& sums, float limit) {
  return simd::any(simd::min(simd::min(sums[0], sums[1]), simd::min(sums[2], sums[3])) <= Floats(limit));
}

}  // namespace

TreeSearch::TreeSearch(const PointTree& tree) : tree_(tree), placed_(tree.points_.columns()) {}

void TreeSearch::start(std::span<const double> query) {
  query_ = query;
  // A point within reach is rounded by about as much as the query.
  slack_ = 2 * tree_.axes_.place(query, placed_);
  known_.clear();
  weight_ = tree_.weights_.empty() ? 1 : 0;
  for (std::uint32_t axis = 0; axis < placed_.size(); ++axis) {
    if (std::isnan(placed_[axis])) continue;
    known_.push_back({placed_[axis], axis});
    if (!tree_.weights_.empty()) weight_ += tree_.weights_[axis];
  }
  narrowTo(infinity);
  pending_.clear();
  if (!tree_.slots_.empty() && weight_ > 0) pending_.push_back({0, tree_.root_});
}

float TreeSearch::limitFor(double reach) const {
  const double radius = std::sqrt(reach) * (1 + static_cast<double>(placed_.size() + 8) * 0x1p-23) + slack_;
  return radius < 1e18 ? static_cast<float>(radius * radius) : std::numeric_limits<float>::infinity();
}

void TreeSearch::narrowTo(double reach) {
  reach_ = reach;
  limit_ = limitFor(reach);
}

void TreeSearch::run(std::span<const double> query, Visit visit) {
  run(query, visit, 0, [](Tags) { return infinity; });
}

void TreeSearch::run(std::span<const double> query, Visit visit, Tags wanted, ReachFor reachFor) {
  start(query);
  while (!pending_.empty()) {
    const auto [nearest, branch] = pending_.back();
    pending_.pop_back();
    if (nearest > limit_ * weight_) continue;
    if ((wanted & ~branch.tags) != 0) {
      const double reach = reachFor(branch.tags);
      if (reach < 0 || nearest > limitFor(reach) * weight_) continue;
    }
    if (branch.count == 0) {
      open(branch.first);
    } else if (branch.hasGaps) {
      scan<true>(branch, visit);
    } else {
      scan<false>(branch, visit);
    }
  }
}

std::uint32_t TreeSearch::homeOf(std::span<const double> query) {
  start(query);
  while (!pending_.empty() && pending_.back().branch.count == 0) open(pending_.back().branch.first);
  return pending_.empty() ? 0 : pending_.back().branch.first;
}

/// Queues the branches that are within reach, so that the nearest comes up first.
void TreeSearch::open(std::uint32_t node) {
  constexpr std::size_t fanOut = PointTree::fanOut;
  const float* const box = tree_.boxes_.data() + node * tree_.boxAxes_ * 2 * fanOut;
  Floats sums(0);
  for (const auto [value, axis] : std::span(known_).first(std::min(known_.size(), tree_.boxAxes_))) {
    const float* const sides = box + axis * 2 * fanOut;
    const Floats apart = simd::min(simd::max(Floats(value), simd::load(sides)), simd::load(sides + fanOut)) - value;
    sums += apart * apart;
  }
  std::array<float, fanOut> nearest;
  simd::store(nearest.data(), sums);
  const PointTree::Node& opened = tree_.nodes_[node];
  const std::size_t first = pending_.size();
  auto within = static_cast<std::uint32_t>((sums <= Floats(limit_ * weight_)).mask()) & ((1U << opened.size) - 1);
  for (; within != 0; within &= within - 1) {
    const int branch = std::countr_zero(within);
    pending_.push_back({nearest[branch], opened.branches[branch]});
    for (std::size_t at = pending_.size() - 1; at > first && pending_[at - 1].nearest < pending_[at].nearest; --at) {
      std::swap(pending_[at - 1], pending_[at]);
    }
  }
}

/// Goes over the axes a few at a time, each time for the blocks that are still near, which takes no branch.
template <bool HasGaps>
void TreeSearch::scan(PointTree::Branch leaf, Visit visit) {
  constexpr std::size_t size = PointTree::blockSize;
  const auto blockAt = [&](std::size_t block) {
    return tree_.blocks_.data() + (leaf.first + block) * size * placed_.size();
  };
  std::array<float, PointTree::leafSize> sums;
  std::array<std::uint32_t, PointTree::leafSize / size> near;
  std::iota(near.begin(), near.end(), 0);
  std::size_t nearCount = (leaf.count + size - 1) / size;
  for (std::span<const Coordinate> left = known_; nearCount > 0;) {
    const auto some = left.first(left.size() < axesPerLook * 3 / 2 ? left.size() : axesPerLook);
    const std::size_t before = std::exchange(nearCount, 0);
    for (std::size_t i = 0; i < before; ++i) {
      const std::uint32_t block = near[nearCount] = near[i];
      nearCount += addSquares<HasGaps>(blockAt(block), some, &sums[block * size]) ? 1 : 0;
    }
    left = left.subspan(some.size());
    if (left.empty()) break;
  }
  for (const std::uint32_t block : std::span(near).first(nearCount)) {
    float* const squares = &sums[block * size];
    if (HasGaps) divideByWeights(blockAt(block), squares);
    const Floats limit(HasGaps ? limit_ : limit_ * weight_);
    std::uint32_t within = 0;
    for (std::size_t i = 0; i < size; i += 4) within |= (simd::load(squares + i) <= limit).mask() << i;
    const std::uint32_t taken = (1U << std::min(size, leaf.count - block * size)) - 1;
    measure((leaf.first + block) * size, within & taken, visit);
  }
}

/// Returns whether any point of the block is still within reach.
template <bool HasGaps>
bool TreeSearch::addSquares(const float* block, std::span<const Coordinate> coordinates, float* sums) const {
  Lanes lanes;
  for (std::size_t i = 0; i < lanes.size(); ++i) {
    lanes[i] = coordinates.data() == known_.data() ? Floats(0) : simd::load(sums + 4 * i);
  }
  for (const auto& [value, axis] : coordinates) {
    const float* const cells = block + axis * PointTree::blockSize;
    for (std::size_t i = 0; i < lanes.size(); ++i) {
      const Floats apart = simd::load(cells + 4 * i) - value;
      lanes[i] += HasGaps ? whereKnown(apart, apart * apart) : apart * apart;
    }
  }
  for (std::size_t i = 0; i < lanes.size(); ++i) simd::store(sums + 4 * i, lanes[i]);
  return anyWithin(lanes, limit_ * weight_);
}

void TreeSearch::divideByWeights(const float* block, float* sums) const {
  Lanes weights;
  weights.fill(Floats(0));
  for (const Coordinate coordinate : known_) {
    const Floats weight(tree_.weights_[coordinate.axis]);
    const float* const cells = block + coordinate.axis * PointTree::blockSize;
    for (std::size_t i = 0; i < weights.size(); ++i) weights[i] += whereKnown(simd::load(cells + 4 * i), weight);
  }
  for (std::size_t i = 0; i < weights.size(); ++i) simd::store(sums + 4 * i, simd::load(sums + 4 * i) / weights[i]);
}

/// Visits the points of a block whose bits are set in `chosen`, if they are within reach in double precision too.
void TreeSearch::measure(std::size_t firstSlot, std::uint32_t chosen, Visit visit) {
  double reach = reach_;
  for (; chosen != 0; chosen &= chosen - 1) {
    const PointTree::Slot& slot = tree_.slots_[firstSlot + std::countr_zero(chosen)];
    const double squared = squaredDistance(tree_.points_.row(slot.point));
    if (squared <= reach) reach = visit(squared, tree_.pointsAt(slot));
  }
  narrowTo(reach);
}

double TreeSearch::squaredDistance(std::span<const double> point) const {
  if (tree_.weights_.empty()) {
    const auto squaresAt = [&](std::size_t c) {
      const simd::Doubles apart = simd::load(&point[c]) - simd::load(&query_[c]);
      return apart * apart;
    };
    simd::Doubles sums(0);
    std::size_t c = 0;
    for (; c + 4 <= point.size(); c += 4) sums += squaresAt(c) + squaresAt(c + 2);
    if (c + 2 <= point.size()) sums += squaresAt(c);
    const double last = point.size() % 2 == 1 ? point.back() - query_.back() : 0;
    return simd::reduce_add(sums) + last * last;
  }
  double sum = 0;
  float weight = 0;
  for (const Coordinate coordinate : known_) {
    const double apart = point[coordinate.axis] - query_[coordinate.axis];
    if (isMissing(apart)) continue;
    sum += apart * apart;
    weight += tree_.weights_[coordinate.axis];
  }
  return weight > 0 ? sum / weight : missing;
}

}  // namespace tw
