#include <algorithm>
#include <bit>
#include <cmath>

#include "base/simd.hpp"
#include "models/point_tree.hpp"

namespace tw {
namespace {

using simd::Floats;

constexpr double infinity = std::numeric_limits<double>::infinity();
}  // namespace

TreeSearch::TreeSearch(const PointTree& tree) : tree_(tree), leafScan_(tree.leaves_), placed_(tree.points_.columns()) {}

void TreeSearch::start(std::span<const double> query) {
  query_ = query;
  // A point within reach is rounded by about as much as the query.
  slack_ = 2 * tree_.axes_.place(query, placed_);
  weight_ = leafScan_.aim(placed_);
  known_.clear();
  for (std::uint32_t axis = 0; axis < placed_.size(); ++axis) {
    if (!std::isnan(placed_[axis])) known_.push_back({placed_[axis], axis});
  }
  reach_ = radius_ = infinity;
  pending_.clear();
  if (!tree_.slots_.empty() && weight_ > 0) pending_.push_back({0, tree_.root_});
}

double TreeSearch::radiusFor(double reach) const {
  return std::sqrt(reach) * (1 + static_cast<double>(placed_.size() + 8) * 0x1p-23) + slack_;
}

void TreeSearch::run(std::span<const double> query, Visit visit) {
  run(query, visit, 0, [](Tags) { return infinity; });
}

void TreeSearch::run(std::span<const double> query, Visit visit, Tags wanted, ReachFor reachFor) {
  const auto sift = [&](std::size_t first, std::uint32_t chosen) { return measure(first, chosen, visit); };
  start(query);
  while (!pending_.empty()) {
    const auto [nearest, branch] = pending_.back();
    pending_.pop_back();
    if (isBeyond(nearest, radius_)) continue;
    if ((wanted & ~branch.tags) != 0) {
      const double reach = reachFor(branch.tags);
      if (reach < 0 || isBeyond(nearest, radiusFor(reach))) continue;
    }
    if (branch.isLeaf) {
      leafScan_.scan(branch.index, radius_, sift);
    } else {
      open(branch.index);
    }
  }
}

std::uint32_t TreeSearch::homeOf(std::span<const double> query) {
  start(query);
  while (!pending_.empty() && !pending_.back().branch.isLeaf) open(pending_.back().branch.index);
  return pending_.empty() ? 0 : pending_.back().branch.index;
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
  const Floats limit(static_cast<float>(std::min(radius_ * radius_ * weight_, 1e38)));
  auto within = static_cast<std::uint32_t>((sums <= limit).mask()) & ((1U << opened.size) - 1);
  for (; within != 0; within &= within - 1) {
    const int branch = std::countr_zero(within);
    pending_.push_back({nearest[branch], opened.branches[branch]});
    for (std::size_t at = pending_.size() - 1; at > first && pending_[at - 1].nearest < pending_[at].nearest; --at) {
      std::swap(pending_[at - 1], pending_[at]);
    }
  }
}

/// Visits the points of a block whose bits are set in `chosen`, if they are within reach in double precision too.
/// Returns the new radius.
double TreeSearch::measure(std::size_t firstSlot, std::uint32_t chosen, Visit visit) {
  for (; chosen != 0; chosen &= chosen - 1) {
    const PointTree::Slot& slot = tree_.slots_[firstSlot + std::countr_zero(chosen)];
    const double squared = squaredDistance(tree_.points_.row(slot.point));
    if (squared <= reach_) reach_ = visit(squared, tree_.pointsAt(slot));
  }
  return radius_ = radiusFor(reach_);
}

double TreeSearch::squaredDistance(std::span<const double> point) const {
  if (tree_.leaves_.weights().empty()) {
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
    weight += tree_.leaves_.weights()[coordinate.axis];
  }
  return weight > 0 ? sum / weight : missing;
}

}  // namespace tw
