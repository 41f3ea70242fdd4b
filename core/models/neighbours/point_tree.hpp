// The index behind every search for neighbours: a tree of boxes, four to a node, over the distinct points at low
// precision. It only rules points out, with a margin for rounding; the others are measured in double precision.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "models/neighbours/axes.hpp"
#include "models/neighbours/leaves.hpp"
#include "table/groups.hpp"

namespace tw {

/// Bits that a caller gives to points, so that a search can pass over a branch with none of those that it is after.
using Tags = std::uint64_t;

class PointTree {
 public:
  /// With no `weights`, no cell is missing and a squared distance is the usual sum.
  ///
  /// With them, points and queries may have gaps. The sum over the columns that both have is then divided by the
  /// weights of those columns, each 0 or 1, and points with no column in common are never neighbours.
  explicit PointTree(Matrix points, std::vector<float> weights = {}, std::span<const Tags> tags = {});

  const Matrix& points() const { return points_; }

  /// `rows` of `queries` as places in that list, ordered so that one search finds the last one's points in the cache.
  std::vector<Row> visitingOrder(const Matrix& queries, std::span<const Row> rows) const;
  /// The same for rows of its own points.
  std::vector<Row> visitingOrder(std::span<const Row> rows) const;

 private:
  friend class TreeBuilder;
  friend class TreeSearch;

  static constexpr std::size_t fanOut = 4;

  /// A leaf or a node.
  struct Branch {
    std::uint32_t index = 0;
    bool isLeaf = false;
    Tags tags = 0;
  };

  using Node = std::array<Branch, fanOut>;

  /// A point and, where others equal it, their group in `equal_`.
  struct Slot {
    Row point = 0;
    std::int32_t group = -1;
  };

  std::span<const Row> pointsAt(const Slot& slot) const {
    return slot.group < 0 ? std::span(&slot.point, 1) : equal_[slot.group];
  }

  Matrix points_;
  Axes axes_;
  Groups equal_;
  std::size_t boxAxes_;

  Branch root_;
  std::vector<Node> nodes_;
  /// By node, axis, side (low, high) and branch. Gaps make a side endless, and a branch not in use is endlessly far.
  std::vector<float> boxes_;
  Leaves leaves_;
  std::vector<Slot> slots_;  ///< For each point of the leaves.
};

}  // namespace tw
