#include "models/neighbours/tree_search.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "base/simd.hpp"

namespace tw {
namespace {

using simd::Floats;
using simd::Ints;

constexpr float infinity = std::numeric_limits<float>::infinity();

}  // namespace

TreeSearch::TreeSearch(const PointTree& tree)
    : tree_(tree),
      leafScan_(tree.leaves_),
      stretch_(1 + static_cast<double>(tree.points_.columns() + 8) * 0x1p-23),
      placed_(tree.points_.columns()),
      pending_(PointTree::fanOut) {}

// Most points that are among the nearest for a while are pushed out later. So the walk narrows its radius by what the
// grids tell, and only the points that are left at its end are measured.
void TreeSearch::visitNearest(std::span<const double> query, std::size_t count, Visit visit) {
  start(query);
  ceilings_.assign(count + Floats::size, infinity);
  ceilings_[0] = 0;
  unmeasured_.clear();
  const auto sift = [&](const LeafScan::Sighting& sighting) {
    float most = sighting.most;
    if (most < unclamped_ && tree_.slots_[sighting.point].group < 0) {
      unmeasured_.push_back(sighting);
    } else {
      const double squared = squaredDistanceTo(sighting.point);
      offer(sighting.point, squared, visit);
      const double distance = std::sqrt(squared);
      most = distance < unclamped_ ? static_cast<float>(distance) : infinity;
    }
    if (most < ceilings_[count]) {
      radius_ = std::min(radius_, widened(widened(std::max(most, ceilings_[count - 1]))));
      lowerCeilings(most);
    }
    return radius_;
  };
  walk(sift, 0, [](Tags) { return 0.0; });
  measureLeft(visit);
}

/// In three loops with few branches, so that the points are fetched from memory side by side.
void TreeSearch::measureLeft(Visit visit) {
  std::size_t left = 0;
  for (const LeafScan::Sighting sighting : unmeasured_) {
    unmeasured_[left] = sighting;
    left += sighting.least <= radius_ ? 1 : 0;
  }
  squares_.resize(left);
  for (std::size_t i = 0; i < left; ++i) squares_[i] = squaredDistanceTo(unmeasured_[i].point);
  for (std::size_t i = 0; i < left; ++i) offer(unmeasured_[i].point, squares_[i], visit);
}

void TreeSearch::visitWithinReach(std::span<const double> query, Visit visit, Tags wanted, ReachFor reachFor) {
  start(query);
  const auto sift = [&](const LeafScan::Sighting& sighting) {
    offer(sighting.point, squaredDistanceTo(sighting.point), visit);
    return radius_;
  };
  walk(sift, wanted, reachFor);
}

std::uint32_t TreeSearch::homeOf(std::span<const double> query) {
  start(query);
  while (pendingCount_ > 0) {
    const PointTree::Branch& branch = *pending_[--pendingCount_].branch;
    if (branch.isLeaf) return branch.index;
    open(branch.index);
  }
  return 0;
}

void TreeSearch::start(std::span<const double> query) {
  query_ = query;
  const double length = tree_.axes_.place(query, placed_);
  // A point within reach is rounded by about as much as the query.
  slack_ = 2 * Axes::roundingAt(length);
  unclamped_ = Axes::furthest / 2 - length;
  weight_ = leafScan_.aim(placed_);
  known_.clear();
  for (std::uint32_t axis = 0; axis < tree_.boxAxes_; ++axis) {
    if (!std::isnan(placed_[axis])) known_.push_back({placed_[axis], axis});
  }
  reach_ = radius_ = infinity;
  pending_[0] = {0, &tree_.root_};
  pendingCount_ = !tree_.slots_.empty() && weight_ > 0 ? 1 : 0;
}

void TreeSearch::walk(LeafScan::Sift sift, Tags wanted, ReachFor reachFor) {
  while (pendingCount_ > 0) {
    const auto [nearest, branch] = pending_[--pendingCount_];
    if (isBeyond(nearest, radius_)) continue;
    if ((wanted & ~branch->tags) != 0) {
      const double reach = reachFor(branch->tags);
      if (reach < 0 || isBeyond(nearest, widened(std::sqrt(reach)))) continue;
    }
    if (branch->isLeaf) {
      leafScan_.scan(branch->index, radius_, sift);
    } else {
      open(branch->index);
    }
  }
}

/// Queues the branches that are within reach, so that the nearest comes up first.
void TreeSearch::open(std::uint32_t node) {
  constexpr std::size_t fanOut = PointTree::fanOut;
  const float* const box = tree_.boxes_.data() + node * tree_.boxAxes_ * 2 * fanOut;
  Floats sums(0);
  for (const auto [value, axis] : known_) {
    const float* const sides = box + axis * 2 * fanOut;
    const Floats apart = simd::min(simd::max(Floats(value), simd::load(sides)), simd::load(sides + fanOut)) - value;
    sums += apart * apart;
  }
  // Sorted without a branch. Floats that are not negative order as their bits do; the lowest two bits settle a tie
  // for the later branch, since points with gaps stand in the earlier ones.
  const Ints keys = (simd::bitwise_cast<std::int32_t>(sums) & ~3) | Ints(3, 2, 1, 0);
  const Floats rounded = simd::bitwise_cast<float>(keys & ~3);
  const auto limit = static_cast<float>(std::min(radius_ * radius_ * weight_, 1e38));
  const std::size_t within = std::popcount((rounded <= Floats(limit)).mask());
  std::array<std::int32_t, fanOut> key;
  simd::store(key.data(), keys);
  if (pending_.size() < pendingCount_ + fanOut) pending_.resize(pendingCount_ + fanOut);
  for (std::size_t branch = 0; branch < fanOut; ++branch) {
    const std::size_t nearer = std::popcount((keys < Ints(key[branch])).mask());
    pending_[pendingCount_ + (within - 1 - nearer) % fanOut] = {std::bit_cast<float>(key[branch] & ~3),
                                                                &tree_.nodes_[node][branch]};
  }
  pendingCount_ += within;
}

/// Inserts into the sorted list without a branch: each place takes the middle of its own, the one before and the new.
void TreeSearch::lowerCeilings(float distance) {
  float* const list = ceilings_.data();
  for (std::size_t at = (ceilings_.size() - 1) / Floats::size * Floats::size; at > 0;) {
    at -= Floats::size;
    simd::store(list + at + 1,
                simd::max(simd::load(list + at), simd::min(simd::load(list + at + 1), Floats(distance))));
  }
}

/// Visits the points of a slot, if they are within reach in double precision too.
void TreeSearch::offer(std::uint32_t slot, double squared, Visit visit) {
  if (!(squared <= reach_)) return;
  reach_ = visit(squared, tree_.pointsAt(tree_.slots_[slot]));
  radius_ = std::min(radius_, widened(std::sqrt(reach_)));
}

double TreeSearch::squaredDistanceTo(std::uint32_t slot) const {
  const std::span<const double> point = tree_.points_.row(tree_.slots_[slot].point);
  return tree_.leaves_.weights().empty() ? sumOfSquares(point) : meanSquareOfKnown(point);
}

double TreeSearch::sumOfSquares(std::span<const double> point) const {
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

double TreeSearch::meanSquareOfKnown(std::span<const double> point) const {
  double sum = 0;
  float weight = 0;
  for (const Coordinate coordinate : known_) {
    const double apart = point[coordinate.axis] - query_[coordinate.axis];
    // By multiplying, since a branch here could not be foreseen.
    const bool isKnown = !isMissing(apart);
    sum += std::bit_cast<double>(std::bit_cast<std::uint64_t>(apart * apart) * isKnown);
    weight += tree_.leaves_.weights()[coordinate.axis] * static_cast<float>(isKnown);
  }
  return weight > 0 ? sum / weight : missing;
}

}  // namespace tw
