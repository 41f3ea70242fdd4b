#include "stats/products.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "base/parallel.hpp"
#include "base/progress.hpp"
#include "base/simd.hpp"

namespace tw {
namespace {

using simd::Doubles;

constexpr std::size_t blockLength = 256;
/// Two series meet four at a time: eight sums and six values fill the registers.
constexpr std::size_t tileRows = 2;
constexpr std::size_t tileColumns = 4;
constexpr std::size_t productsPerPiece = 1U << 20U;

/// A stretch of every series, padded with zeros to whole vectors and tiles.
class Block {
 public:
  Block(std::size_t count, std::size_t longest)
      : count_(count), stride_(longest + longest % 2), values_((count + tileColumns) * stride_) {}

  void fill(std::size_t begin, std::size_t length, ReadSeries read) {
    length_ = length + length % 2;
    parallelFor(count_, rowsPerPiece / blockLength, [&](std::size_t first, std::size_t last) {
      for (std::size_t series = first; series < last; ++series) {
        values_[series * stride_ + length_ - 1] = 0;
        read(series, begin, {&values_[series * stride_], length});
      }
    });
  }

  /// Adds the products of the series from `row` on with those from `column` on.
  void addTile(std::size_t row, std::size_t column, std::span<double> sums) const {
    std::array<std::array<Doubles, tileColumns>, tileRows> tile;
    for (auto& line : tile) line.fill(Doubles(0));
    const double* const left = &values_[row * stride_];
    const double* const right = &values_[column * stride_];
    for (std::size_t at = 0; at < length_; at += 2) {
      for (std::size_t c = 0; c < tileColumns; ++c) {
        const Doubles other = simd::load(right + c * stride_ + at);
        for (std::size_t r = 0; r < tileRows; ++r) tile[r][c] += simd::load(left + r * stride_ + at) * other;
      }
    }
    for (std::size_t r = 0; r < tileRows; ++r) {
      for (std::size_t c = 0; c < tileColumns; ++c) {
        const std::size_t place = (row + r) * count_ + column + c;
        if (column + c < count_ && place < sums.size()) sums[place] += simd::reduce_add(tile[r][c]);
      }
    }
  }

 private:
  std::size_t count_;
  std::size_t stride_;
  std::size_t length_ = 0;
  std::vector<double> values_;
};

/// The products on and above the diagonal, over the values from `begin` to `end`.
std::vector<double> upperProducts(std::size_t rows, std::size_t count, std::size_t begin, std::size_t end,
                                  ReadSeries read) {
  std::vector<double> sums(rows * count);
  Block block(count, std::min(blockLength, end - begin));
  const std::size_t grain = tileRows * (1 + productsPerPiece / (count * blockLength));
  for (; begin < end; begin += blockLength) {
    checkpoint();
    block.fill(begin, std::min(blockLength, end - begin), read);
    parallelFor(rows, grain, [&](std::size_t first, std::size_t last) {
      for (std::size_t column = first; column < count; column += tileColumns) {
        for (std::size_t row = first; row < std::min(last, column + tileColumns); row += tileRows) {
          block.addTile(row, column, sums);
        }
      }
    });
  }
  return sums;
}

/// Series are cut along their length into pieces with sums of their own, a power of two of them so that threads share
/// them evenly. Where the sums are too large for a few copies, there is one piece, and threads share its sums.
std::size_t pieceCount(std::size_t rows, std::size_t count, std::size_t length) {
  constexpr std::size_t mostSums = 1U << 20U;
  constexpr std::size_t productsPerRead = 16;  // Reading a value takes as long as these.
  const std::uint64_t worthwhile = std::uint64_t{rows + productsPerRead} * count * length / productsPerPiece;
  const std::size_t affordable = mostSums / (rows * count);
  if (affordable < 4) return 1;
  return std::bit_floor(std::clamp<std::uint64_t>(std::min<std::uint64_t>(worthwhile, affordable), 1, 32));
}

}  // namespace

double dot(std::span<const double> a, std::span<const double> b) {
  Doubles even(0);
  Doubles odd(0);
  std::size_t at = 0;
  for (; at + 4 <= a.size(); at += 4) {
    even += simd::load(&a[at]) * simd::load(&b[at]);
    odd += simd::load(&a[at + 2]) * simd::load(&b[at + 2]);
  }
  double sum = simd::reduce_add(even + odd);
  for (; at < a.size(); ++at) sum += a[at] * b[at];
  return sum;
}

void addMultiple(std::span<double> sums, std::span<const double> values, double factor) {
  for (std::size_t i = 0; i < values.size(); ++i) sums[i] += factor * values[i];
}

std::vector<double> crossProducts(std::size_t count, std::size_t length, ReadSeries read) {
  return crossProducts(count, count, length, read);
}

std::vector<double> crossProducts(std::size_t rows, std::size_t count, std::size_t length, ReadSeries read) {
  if (rows == 0 || length == 0) return std::vector<double>(rows * count);
  const std::size_t grain = length / pieceCount(rows, count, length) + 1;
  auto parts = parallelPieces(
      length, grain, [&](std::size_t begin, std::size_t end) { return upperProducts(rows, count, begin, end, read); });
  std::vector<double> sums = std::move(parts.front());
  for (const std::vector<double>& part : std::span(parts).subspan(1)) {
    std::ranges::transform(sums, part, sums.begin(), std::plus());
  }
  for (std::size_t row = 0; row < rows; ++row) {
    for (std::size_t column = 0; column < row; ++column) sums[row * count + column] = sums[column * count + row];
  }
  return sums;
}

}  // namespace tw
