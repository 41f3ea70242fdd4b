#include "stats/bounds.hpp"

#include "base/number_block.hpp"
#include "base/parallel.hpp"

namespace tw {

std::vector<Row> rowsOutside(const Column& column, double low, double high) {
  const auto pieces = parallelPieces(column.size(), rowsPerPiece, [&](std::size_t begin, std::size_t end) {
    std::vector<Row> rows;
    column.scan(begin, end, [&](std::size_t start, std::span<double> values) {
      simd::forEachBlock(values, [&](std::size_t first, simd::NumberBlock block) {
        std::uint32_t outside = block.where([=](simd::Doubles pair) { return (pair < low) | (pair > high); });
        for (; outside != 0; outside &= outside - 1) rows.push_back(start + first + std::countr_zero(outside));
      });
    });
    return rows;
  });
  std::vector<Row> rows;
  for (const std::vector<Row>& piece : pieces) rows.insert(rows.end(), piece.begin(), piece.end());
  return rows;
}

void eraseInfinities(std::span<double> values) {
  for (double& value : values) value = std::isinf(value) ? missing : value;
}

}  // namespace tw
