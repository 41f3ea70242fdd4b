#include "models/neighbours/neighbours.hpp"

#include <algorithm>
#include <cmath>

#include "base/archive.hpp"
#include "base/limits.hpp"
#include "base/parallel.hpp"
#include "models/neighbours/shortlist.hpp"
#include "models/neighbours/tree_search.hpp"

namespace tw {
namespace {

constexpr std::size_t queriesPerPiece = 128;

/// Sums of squares of cells up to this size stay finite.
constexpr double largestCell = 1e150;

Neighbours find(const PointTree& tree, const Matrix& queries, std::span<const Row> rows, std::size_t k,
                bool skipsItself) {
  const std::size_t points = tree.points().rows();
  k = std::min(k, points - (skipsItself && points > 0 ? 1 : 0));
  if (k == 0) return {};
  limits::requireMemory(static_cast<double>(rows.size()) * static_cast<double>(k) * (sizeof(Row) + sizeof(double)),
                        "finding so many neighbours", "Lower k, or add sample.random before it.");
  Neighbours found{
      .k = k, .indices = std::vector<Row>(rows.size() * k), .distances = std::vector<double>(rows.size() * k)};
  const std::vector<Row> order = skipsItself ? tree.visitingOrder(rows) : tree.visitingOrder(queries, rows);
  parallelForWithProgress(order.size(), queriesPerPiece, [&](std::size_t begin, std::size_t end) {
    TreeSearch search(tree);
    Shortlist shortlist(k);
    for (const Row query : std::span(order).subspan(begin, end - begin)) {
      const auto isOther = [&, row = rows[query]](Row point) { return !skipsItself || point != row; };
      shortlist.clear();
      search.visitNearest(queries.row(rows[query]), skipsItself ? k + 1 : k,
                          [&](double squared, std::span<const Row> equal) {
                            shortlist.offer(squared, equal, isOther);
                            return shortlist.reach();
                          });
      for (std::size_t at = query * k; const auto [squared, index] : shortlist.entries()) {
        found.indices[at] = index;
        found.distances[at++] = std::sqrt(squared);
      }
    }
  });
  return found;
}

}  // namespace

NeighbourSearch::NeighbourSearch(Matrix points) : tree_(std::make_shared<const PointTree>(std::move(points))) {}

const Matrix& NeighbourSearch::points() const { return tree_->points(); }

Neighbours NeighbourSearch::nearest(const Matrix& queries, std::size_t k) const {
  return find(*tree_, queries, rowRange(0, queries.rows()), k, false);
}

Neighbours NeighbourSearch::nearestOthers(std::size_t k) const {
  return nearestOthers(rowRange(0, points().rows()), k);
}

Neighbours NeighbourSearch::nearestOthers(std::span<const std::uint32_t> rows, std::size_t k) const {
  return find(*tree_, points(), rows, k, true);
}

void NeighbourSearch::fields(Archive& archive) {
  Matrix saved = points();
  archive.transfer(saved);
  if (!archive.loads()) return;
  archive.require(std::ranges::all_of(saved.cells(), [](double cell) { return std::abs(cell) <= largestCell; }),
                  "a number in each cell");
  archive.require(saved.rows() + saved.columns() <= saved.cells().size() + limits::columns, "cells for its points");
  *this = NeighbourSearch(std::move(saved));
}

}  // namespace tw
