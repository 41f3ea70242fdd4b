// The leaves of a PointTree. Each holds its points on a grid of its own, as 16-bit integers, of which one instruction
// squares and adds eight. A scan names the points that may be within a radius, allowing for the grid's coarseness.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "base/function_ref.hpp"

namespace tw {

class Leaves {
 public:
  static constexpr std::size_t blockSize = 16;
  static constexpr std::size_t mostPoints = 16 * blockSize;

  /// For `weights`, see PointTree.
  Leaves(std::size_t width, std::vector<float> weights);

  const std::vector<float>& weights() const { return weights_; }

  /// Adds a leaf of these points, each `width` long, and returns its index. Points count on from leaf to leaf.
  std::uint32_t add(std::span<const float* const> points);

 private:
  friend class LeafScan;

  struct Leaf {
    std::uint32_t firstPoint;
    std::uint32_t firstBlock;
    std::uint32_t count;
    float stepsPerUnit;
  };

  float layGrid(std::span<const float* const> points);

  std::size_t width_;
  std::size_t pairs_;  ///< Axes go two by two.
  std::vector<float> weights_;
  float furthestStep_;
  std::vector<Leaf> leaves_;
  std::vector<float> origins_;        ///< By leaf and axis.
  std::vector<std::int16_t> blocks_;  ///< By block, pair of axes, point and axis.
};

class LeafScan {
 public:
  /// Hears that the points `first + i`, for each bit `i` of `chosen`, may be near. Returns the radius from now on.
  using Sift = FunctionRef<double(std::size_t first, std::uint32_t chosen)>;

  explicit LeafScan(const Leaves& leaves);

  /// `query` lasts until the next call. Returns the weight of its known columns, or 1 where there are no weights.
  float aim(std::span<const float> query);

  void scan(std::uint32_t leaf, double radius, Sift sift);

 private:
  using Sums = std::array<std::int32_t, Leaves::blockSize>;

  void placeQuery(std::uint32_t leaf);
  template <bool HasGaps>
  std::size_t findNearBlocks(const Leaves::Leaf& leaf, float limit);
  void sortByNearest(std::span<std::uint32_t> blocks) const;
  std::uint32_t within(const std::int16_t* block, const Sums& sums, float limit) const;

  const Leaves& leaves_;
  std::span<const float> query_;
  float weight_ = 1;
  double coarseness_;                  ///< How many steps the grid can add to a distance.
  std::vector<std::int16_t> steps_;    ///< The query on the leaf's grid.
  std::vector<std::int16_t> known_;    ///< All ones where the query has the axis.
  std::vector<std::int16_t> weights_;  ///< Zero where it has not.
  std::array<Sums, Leaves::mostPoints / Leaves::blockSize> sums_{};
  std::array<std::uint32_t, Leaves::mostPoints / Leaves::blockSize> near_{};
};

}  // namespace tw
