#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "base/function_ref.hpp"
#include "models/neighbours/leaf_scan.hpp"
#include "models/neighbours/point_tree.hpp"

namespace tw {

/// Searches a tree for one query after another, on one thread.
class TreeSearch {
 public:
  /// Hears of equal points and their squared distance. Returns the squared distance past which it wants no more.
  using Visit = FunctionRef<double(double squared, std::span<const Row> points)>;

  /// The same distance for points that have no tags but these; negative if it wants none of them.
  using ReachFor = FunctionRef<double(Tags)>;

  explicit TreeSearch(const PointTree& tree);

  /// Visits the nearest `count` points, any that are as near as the last of them, and few others.
  void visitNearest(std::span<const double> query, std::size_t count, Visit visit);

  /// Visits every point within the reach that `visit` ends with, and few others. In a branch that lacks some of the
  /// tags `wanted`, it goes only as far as `reachFor` says.
  void visitWithinReach(std::span<const double> query, Visit visit, Tags wanted, ReachFor reachFor);

  /// The leaf where a search for `query` starts.
  std::uint32_t homeOf(std::span<const double> query);

 private:
  struct Coordinate {
    float value;
    std::uint32_t axis;
  };

  struct Pending {
    float nearest;
    const PointTree::Branch* branch;
  };

  void start(std::span<const double> query);
  void walk(LeafScan::Sift sift, Tags wanted, ReachFor reachFor);
  void open(std::uint32_t node);
  /// A distance with the margin for single precision.
  double widened(double distance) const { return distance * stretch_ + slack_; }
  bool isBeyond(float nearest, double radius) const { return nearest > radius * radius * weight_; }
  void lowerCeilings(float distance);
  void measureLeft(Visit visit);
  void offer(std::uint32_t slot, double squared, Visit visit);
  double squaredDistanceTo(std::uint32_t slot) const;
  double sumOfSquares(std::span<const double> point) const;
  double meanSquareOfKnown(std::span<const double> point) const;

  const PointTree& tree_;
  LeafScan leafScan_;
  double stretch_;

  std::span<const double> query_;
  std::vector<float> placed_;
  std::vector<Coordinate> known_;
  float weight_ = 1;  ///< Of the query's known columns.
  double slack_ = 0;
  double unclamped_ = 0;  ///< Up to this distance, the axes have not moved a point towards the query.

  std::vector<Pending> pending_;  ///< A stack, of which `pendingCount_` are in use.
  std::size_t pendingCount_ = 0;
  double reach_ = 0;
  double radius_ = 0;  ///< No point beyond it, in single precision, is wanted.

  /// After a zero, ascending: the first, second... nearest points are no further than these.
  std::vector<float> ceilings_;
  std::vector<LeafScan::Sighting> unmeasured_;
  std::vector<double> squares_;
};

}  // namespace tw
