// The leaves of a PointTree. Each holds its points on a grid of its own, as 16-bit integers, of which one instruction
// multiplies and adds eight.
#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <span>
#include <vector>

namespace tw {

class Leaves {
 public:
  /// Six vectors of sums and six of cells are as many as stay in the 16 registers of x86.
  static constexpr std::size_t blockSize = 24;
  static constexpr std::size_t mostPoints = 32 * blockSize;
  static constexpr std::int16_t gap = std::numeric_limits<std::int16_t>::min();

  /// For `weights`, see PointTree.
  Leaves(std::size_t width, std::vector<float> weights);

  const std::vector<float>& weights() const { return weights_; }

  /// Makes room for so many points, so that growing does not hold them twice.
  void reserve(std::size_t points);

  /// Adds a leaf of these points, each `width` long, and returns its index. Points count on from leaf to leaf.
  std::uint32_t add(std::span<const float* const> points);

 private:
  friend class LeafScan;

  /// Axes go two by two. After every so many pairs, a scan may look whether a block is already too far.
  static constexpr std::size_t pairsPerLook = 4;

  /// A query is clamped, which never lengthens a distance, to so many times the extent of the leaf.
  static constexpr float queryExtent = 3;

  struct Leaf {
    std::uint32_t firstPoint;
    std::uint32_t firstBlock;
    std::uint32_t count;
    float stepsPerUnit;

    std::size_t blocks() const { return (count + blockSize - 1) / blockSize; }
  };

  /// For the points of a block, the cells of a pair of axes, and a sum. No vector straddles two cache lines.
  struct alignas(16) Cells : std::array<std::int16_t, 2 * blockSize> {};
  struct alignas(16) Sums : std::array<std::int32_t, blockSize> {};

  /// The pairs that come before a look, counted from 1. The last takes what is left over.
  std::size_t pairsBefore(std::size_t look) const { return look < looks_ ? look * pairsPerLook : pairs_; }

  float layGrid(std::span<const float* const> points);
  void addSquares(std::span<const Cells> block);

  std::size_t width_;
  std::size_t pairs_;
  std::size_t looks_;
  std::size_t paddedWidth_;  ///< A whole number of vectors.
  std::vector<float> weights_;
  float furthestStep_;
  std::vector<Leaf> leaves_;
  std::vector<float> origins_;  ///< By leaf and axis, padded.
  std::vector<Cells> blocks_;   ///< By block and pair of axes.
  /// Where there are no gaps, the sum of squares of the axes before a look: by block and look.
  std::vector<Sums> squares_;
};

}  // namespace tw
