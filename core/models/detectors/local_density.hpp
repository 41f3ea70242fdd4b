// How crowded it is around a point, and around its neighbours.
#pragma once

#include "models/detectors/scorer.hpp"
#include "models/neighbours/neighbours.hpp"

namespace tw {

class LocalDensity final : public Scorer {
 public:
  struct Measures {
    std::vector<double> factors;        ///< The local outlier factor.
    std::vector<double> meanDistances;  ///< To the k nearest points.
  };

  /// `blur` is added to each point's mean distance, so that no density is infinite.
  LocalDensity(std::size_t k, double blur) : k_(k), blur_(blur) {}

  Scores fit(const Matrix& points, std::uint64_t seed) override;
  Scores score(const Matrix& points) const override { return {measure(points).factors}; }
  void state(Archive& archive, std::size_t width) override;

  Measures measure(const Matrix& points) const;

 private:
  struct Neighbourhood {
    std::span<const std::uint32_t> indices;
    std::span<const double> distances;
  };

  double densityOf(Neighbourhood around) const;
  double factorOf(Neighbourhood around) const;

  std::size_t k_;
  double blur_;
  NeighbourSearch search_;
  std::vector<double> reaches_;  ///< Each point's distance to its k-th neighbour.
  std::vector<double> densities_;
};

}  // namespace tw
