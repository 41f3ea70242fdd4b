// The index behind every search for neighbours: a tree of boxes, four to a node, over the distinct points at low
// precision. It only rules points out, with a margin for rounding; the others are measured in double precision.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "base/function_ref.hpp"
#include "models/axes.hpp"
#include "models/leaves.hpp"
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

  struct Node {
    std::array<Branch, fanOut> branches{};
    std::uint32_t size = 0;
  };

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
  std::vector<float> boxes_;  ///< By node, axis, side (low, high) and branch. Gaps make a side endless.
  Leaves leaves_;
  std::vector<Slot> slots_;  ///< For each point of the leaves.
};

/// Searches a tree for one query after another, on one thread.
class TreeSearch {
 public:
  /// Hears of equal points and their squared distance. Returns the squared distance past which it wants no more.
  using Visit = FunctionRef<double(double squared, std::span<const Row> points)>;

  /// The same distance for points that have no tags but these; negative if it wants none of them.
  using ReachFor = FunctionRef<double(Tags)>;

  explicit TreeSearch(const PointTree& tree);

  /// Visits every point within the reach that `visit` ends with, and few others.
  void run(std::span<const double> query, Visit visit);

  /// The same, but in a branch that lacks some of the tags `wanted`, only as far as `reachFor` says.
  void run(std::span<const double> query, Visit visit, Tags wanted, ReachFor reachFor);

  /// The leaf where a search for `query` starts.
  std::uint32_t homeOf(std::span<const double> query);

 private:
  struct Coordinate {
    float value;
    std::uint32_t axis;
  };

  struct Pending {
    float nearest;
    PointTree::Branch branch;
  };

  void start(std::span<const double> query);
  double radiusFor(double reach) const;
  bool isBeyond(float nearest, double radius) const { return nearest > radius * radius * weight_; }
  void open(std::uint32_t node);
  double measure(std::size_t firstSlot, std::uint32_t chosen, Visit visit);
  double squaredDistance(std::span<const double> point) const;

  const PointTree& tree_;
  LeafScan leafScan_;
  std::span<const double> query_;
  std::vector<float> placed_;
  std::vector<Coordinate> known_;
  std::vector<Pending> pending_;
  float weight_ = 1;  ///< Of the query's known columns.
  double slack_ = 0;
  double reach_ = 0;
  double radius_ = 0;  ///< The root of `reach_`, with the margin for single precision.
};

}  // namespace tw
