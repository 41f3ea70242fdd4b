#include <algorithm>
#include <bit>
#include <cmath>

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

void TreeSearch::narrowTo(double reach) {
  reach_ = reach;
  const double radius = std::sqrt(reach) * (1 + static_cast<double>(placed_.size() + 8) * 0x1p-23) + slack_;
  limit_ = radius < 1e18 ? static_cast<float>(radius * radius) : std::numeric_limits<float>::infinity();
}

void TreeSearch::run(std::span<const double> query, Visit visit) {
  start(query);
  while (!pending_.empty()) {
    const auto [nearest, branch] = pending_.back();
    pending_.pop_back();
    if (nearest > limit_ * weight_) continue;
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

template <bool HasGaps>
void TreeSearch::scan(PointTree::Branch leaf, Visit visit) {
  constexpr std::size_t size = PointTree::blockSize;
  const std::span<const Coordinate> known = known_;
  for (std::size_t done = 0; done < leaf.count; done += size) {
    const std::size_t slot = leaf.first * size + done;
    const float* const block = tree_.blocks_.data() + slot * placed_.size();
    Lanes sums{Floats(0), Floats(0), Floats(0), Floats(0)};
    bool isNear = true;
    for (std::size_t next = 0; isNear && next < known.size();) {
      const std::size_t look = known.size() - next < axesPerLook * 3 / 2 ? known.size() : next + axesPerLook;
      for (; next < look; ++next) {
        const Floats value(known[next].value);
        const float* const cells = block + known[next].axis * size;
        for (std::size_t i = 0; i < sums.size(); ++i) {
          const Floats apart = simd::load(cells + 4 * i) - value;
          sums[i] += HasGaps ? whereKnown(apart, apart * apart) : apart * apart;
        }
      }
      isNear = anyWithin(sums, limit_ * weight_);
    }
    if (!isNear) continue;

    Lanes weights;
    weights.fill(Floats(HasGaps ? 0 : weight_));
    for (const Coordinate coordinate : known.first(HasGaps ? known.size() : 0)) {
      const Floats weight(tree_.weights_[coordinate.axis]);
      const float* const cells = block + coordinate.axis * size;
      for (std::size_t i = 0; i < sums.size(); ++i) weights[i] += whereKnown(simd::load(cells + 4 * i), weight);
    }
    std::uint32_t within = 0;
    for (std::size_t i = 0; i < sums.size(); ++i) {
      within |= static_cast<std::uint32_t>((sums[i] / weights[i] <= Floats(limit_)).mask()) << (4 * i);
    }
    double reach = reach_;
    for (within &= (1U << std::min(size, leaf.count - done)) - 1; within != 0; within &= within - 1) {
      const std::span<const Row> equal = tree_.equal_[tree_.slots_[slot + std::countr_zero(within)]];
      const double squared = squaredDistance(tree_.points_.row(equal.front()));
      if (squared <= reach) reach = visit(squared, equal);
    }
    narrowTo(reach);
  }
}

double TreeSearch::squaredDistance(std::span<const double> point) const {
  if (tree_.weights_.empty()) {
    simd::Doubles sums(0);
    for (std::size_t c = 0; c + 1 < point.size(); c += 2) {
      const simd::Doubles apart = simd::load(&point[c]) - simd::load(&query_[c]);
      sums += apart * apart;
    }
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
