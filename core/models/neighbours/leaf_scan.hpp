// Names the points of a leaf that may be within a radius of a query, allowing for the coarseness of the leaf's grid.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "base/function_ref.hpp"
#include "models/neighbours/leaves.hpp"

namespace tw {

class LeafScan {
 public:
  /// A point, and what the grid tells of its distance. Far from the leaf, `most` is infinite.
  struct Sighting {
    std::uint32_t point;
    float least;
    float most;
  };

  /// Returns the radius from now on.
  using Sift = FunctionRef<double(const Sighting&)>;

  explicit LeafScan(const Leaves& leaves);

  /// Returns the weight of the query's known columns, or 1 where there are no weights.
  float aim(std::span<const float> query);

  void scan(std::uint32_t leaf, double radius, Sift sift);

 private:
  /// A bit for each block of a leaf.
  using Blocks = std::uint32_t;
  static constexpr std::size_t mostBlocks = Leaves::mostPoints / Leaves::blockSize;
  static_assert(mostBlocks <= std::numeric_limits<Blocks>::digits);

  bool hasGaps() const { return !leaves_.weights_.empty(); }
  const Leaves::Cells* cellsOf(std::size_t block) const;
  float limitAt(double radius) const;
  void placeQuery(std::uint32_t leaf);
  Blocks nearBlocks(float limit);
  template <bool HasGaps>
  Blocks stillNear(Blocks blocks, std::size_t fromLook, std::size_t toLook, float limit);
  std::size_t nearestOf(Blocks blocks) const;
  double siftBlock(std::size_t block, double radius, Sift sift) const;

  const Leaves& leaves_;
  float coarseness_;  ///< How many steps the grid can add to a distance, or take off it.
  /// The look at which blocks are first judged. It follows the data: an early one is wasted where it rules out few.
  std::size_t firstLook_ = 1;

  std::vector<float> query_;
  float rootWeight_ = 1;
  std::vector<std::int16_t> known_;    ///< All ones where the query has the axis.
  std::vector<std::int16_t> weights_;  ///< Zero where it has not.

  Leaves::Leaf leaf_{};
  bool isClamped_ = false;
  std::vector<std::int16_t> steps_;    ///< The query on the leaf's grid; with no gaps, times -2.
  std::vector<std::int32_t> squares_;  ///< For each look, the query's squares, which the sums leave out.
  std::array<Leaves::Sums, mostBlocks> sums_{};
};

}  // namespace tw
