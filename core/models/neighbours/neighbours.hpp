// The exact search for nearest neighbours, by Euclidean distance. Of points that are equally near, the one with the
// lower index comes first, so the answer is that of brute force on any number of threads.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "models/matrix.hpp"

namespace tw {

/// The `k` nearest points of each query, the nearest first.
struct Neighbours {
  std::size_t k = 0;
  std::vector<std::uint32_t> indices;
  std::vector<double> distances;

  std::span<const std::uint32_t> of(std::size_t query) const { return {indices.data() + query * k, k}; }
  std::span<const double> distancesOf(std::size_t query) const { return {distances.data() + query * k, k}; }
};

class PointTree;

/// Copies share the index. A search runs in parallel and reports its progress; `k` is lowered to the points that
/// there are. No cell of a point or of a query is missing.
class NeighbourSearch {
 public:
  NeighbourSearch() : NeighbourSearch(Matrix()) {}
  explicit NeighbourSearch(Matrix points);

  const Matrix& points() const;

  /// For each row of `queries`, which are as wide as the points.
  Neighbours nearest(const Matrix& queries, std::size_t k) const;

  /// For each point, or for those at `rows`. A point is not its own neighbour, though an equal one is.
  Neighbours nearestOthers(std::size_t k) const;
  Neighbours nearestOthers(std::span<const std::uint32_t> rows, std::size_t k) const;

  /// Saves the points; loading indexes them again.
  void fields(Archive& archive);

 private:
  std::shared_ptr<const PointTree> tree_;
};

}  // namespace tw
