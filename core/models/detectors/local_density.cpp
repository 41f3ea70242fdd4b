#include "models/detectors/local_density.hpp"

#include <algorithm>
#include <numeric>

#include "base/parallel.hpp"
#include "models/neighbours/equal_points.hpp"

namespace tw {
namespace {

constexpr std::size_t pointsPerPiece = 4096;

/// Where the neighbours of `query` start, among one more than are wanted. A query that equals a point is that point,
/// and not its neighbour, so that a row scores the same at fit and later.
std::size_t firstOther(const Neighbours& found, std::size_t query) {
  return found.k > 1 && found.distancesOf(query).front() == 0 ? 1 : 0;
}

void transferPoints(Archive& archive, NeighbourSearch& search, std::size_t width) {
  archive("points", search);
  archive.require(search.points().rows() > 0 && search.points().columns() == width, "points of its own columns");
}

class NeighbourDistance final : public Scorer {
 public:
  explicit NeighbourDistance(std::size_t k) : k_(k) {}

  Scores fit(const Matrix& points, std::uint64_t /*seed*/) override {
    search_ = NeighbourSearch(points);
    if (points.rows() == 1) return {{0}};
    const Neighbours found = search_.nearestOthers(k_);
    std::vector<double> scores(points.rows());
    for (std::size_t i = 0; i < scores.size(); ++i) scores[i] = found.distancesOf(i).back();
    return {std::move(scores)};
  }

  Scores score(const Matrix& points) const override {
    const Neighbours found = search_.nearest(points, k_ + 1);
    const std::size_t last = std::max<std::size_t>(found.k, 2) - 2;
    std::vector<double> scores(points.rows());
    for (std::size_t i = 0; i < scores.size(); ++i) scores[i] = found.distancesOf(i)[last + firstOther(found, i)];
    return {std::move(scores)};
  }

  void state(Archive& archive, std::size_t width) override { transferPoints(archive, search_, width); }

  bool scoresDistances() const override { return true; }

 private:
  std::size_t k_;
  NeighbourSearch search_;
};

}  // namespace

double LocalDensity::densityOf(Neighbourhood around) const {
  double sum = 0;
  for (std::size_t i = 0; i < around.indices.size(); ++i) {
    sum += std::max(around.distances[i], reaches_[around.indices[i]]);
  }
  return 1 / (sum / static_cast<double>(around.indices.size()) + blur_);
}

double LocalDensity::factorOf(Neighbourhood around) const {
  double sum = 0;
  for (const std::uint32_t index : around.indices) sum += densities_[index];
  return sum / static_cast<double>(around.indices.size()) / densityOf(around);
}

Scores LocalDensity::fit(const Matrix& points, std::uint64_t /*seed*/) {
  const Groups distinct = equalPoints(points);
  search_ = NeighbourSearch(points.take(leadersOf(distinct)));
  const Neighbours found = distinct.size() > 1 ? search_.nearestOthers(k_) : search_.nearest(search_.points(), 1);
  const auto forEachPoint = [&](FunctionRef<double(Neighbourhood)> measureOf) {
    std::vector<double> measures(distinct.size());
    parallelFor(measures.size(), pointsPerPiece, [&](std::size_t begin, std::size_t end) {
      for (std::size_t i = begin; i < end; ++i) measures[i] = measureOf({found.of(i), found.distancesOf(i)});
    });
    return measures;
  };
  reaches_ = forEachPoint([](Neighbourhood around) { return around.distances.back(); });
  densities_ = forEachPoint([&](Neighbourhood around) { return densityOf(around); });
  const std::vector<double> factors = forEachPoint([&](Neighbourhood around) { return factorOf(around); });
  std::vector<double> scores(points.rows());
  for (std::size_t i = 0; i < distinct.size(); ++i) {
    for (const Row row : distinct[i]) scores[row] = factors[i];
  }
  return {std::move(scores)};
}

LocalDensity::Measures LocalDensity::measure(const Matrix& points) const {
  const Neighbours found = search_.nearest(points, k_ + 1);
  const std::size_t count = std::max<std::size_t>(found.k, 2) - 1;
  Measures measures{std::vector<double>(points.rows()), std::vector<double>(points.rows())};
  parallelFor(points.rows(), pointsPerPiece, [&](std::size_t begin, std::size_t end) {
    for (std::size_t i = begin; i < end; ++i) {
      const std::size_t first = firstOther(found, i);
      const Neighbourhood around{found.of(i).subspan(first, count), found.distancesOf(i).subspan(first, count)};
      measures.factors[i] = factorOf(around);
      measures.meanDistances[i] =
          std::accumulate(around.distances.begin(), around.distances.end(), 0.0) / static_cast<double>(count);
    }
  });
  return measures;
}

void LocalDensity::state(Archive& archive, std::size_t width) {
  transferPoints(archive, search_, width);
  archive("reaches", reaches_);
  archive("densities", densities_);
  archive.require(reaches_.size() == search_.points().rows() && densities_.size() == reaches_.size() &&
                      areFinite(reaches_) && areFinite(densities_),
                  "a reach and a density for each point");
}

std::unique_ptr<Scorer> localOutlierFactor(std::size_t k) {
  // The blur is scikit-learn's.
  return std::make_unique<LocalDensity>(k, 1e-10);
}

std::unique_ptr<Scorer> neighbourDistance(std::size_t k) { return std::make_unique<NeighbourDistance>(k); }

}  // namespace tw
