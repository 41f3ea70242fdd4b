#include "models/neighbours/equal_points.hpp"

#include <algorithm>

#include "base/parallel.hpp"
#include "base/random.hpp"
#include "stats/order.hpp"

namespace tw {
namespace {

std::uint64_t keyOf(double cell) { return isMissing(cell) ? 0 : sortKey(cell); }

/// Each row's hash, as two columns of whole numbers.
std::vector<Column> hashesOf(const Matrix& points, std::uint64_t salt) {
  std::vector<std::int32_t> low(points.rows());
  std::vector<std::int32_t> high(points.rows());
  parallelFor(points.rows(), rowsPerPiece, [&](std::size_t begin, std::size_t end) {
    for (std::size_t row = begin; row < end; ++row) {
      std::uint64_t hash = salt;
      for (const double cell : points.row(row)) hash = scatter(hash ^ keyOf(cell));
      low[row] = static_cast<std::int32_t>(hash);
      high[row] = static_cast<std::int32_t>(hash >> 32U);
    }
  });
  return {Column::ofNumbers(Packed(std::move(low))), Column::ofNumbers(Packed(std::move(high)))};
}

bool areEqualWithin(const Groups& groups, const Matrix& points) {
  for (std::size_t group = 0; group < groups.size(); ++group) {
    const std::span<const double> leader = points.row(groups[group].front());
    for (const Row row : groups[group].subspan(1)) {
      if (!std::ranges::equal(points.row(row), leader, {}, keyOf, keyOf)) return false;
    }
  }
  return true;
}

}  // namespace

// Grouping by a hash spares a copy of the whole matrix as columns. If two rows collide, another hash parts them.
Groups equalPoints(const Matrix& points) {
  if (points.rows() < 2) return Groups::of({}, points.rows());
  for (Random salts(0);;) {
    Groups groups = Groups::of(hashesOf(points, salts.bits()), points.rows());
    if (areEqualWithin(groups, points)) return groups;
  }
}

std::vector<Row> leadersOf(const Groups& groups) {
  std::vector<Row> leaders(groups.size());
  for (std::size_t group = 0; group < leaders.size(); ++group) leaders[group] = groups[group].front();
  return leaders;
}

}  // namespace tw
