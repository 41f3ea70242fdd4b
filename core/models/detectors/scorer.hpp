// The models that say how strange each point is. Higher is stranger, and a point's score depends on it alone.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "base/archive.hpp"
#include "models/matrix.hpp"

namespace tw {

struct Scores {
  std::vector<double> values;
  /// From an ensemble: for each point, a bit for each member that finds it strange.
  std::vector<std::uint8_t> votes = {};
};

class Scorer {
 public:
  Scorer() = default;
  Scorer(const Scorer&) = delete;
  Scorer& operator=(const Scorer&) = delete;
  virtual ~Scorer() = default;

  /// Learns from at least one point, and gives the points the scores that `score` would.
  virtual Scores fit(const Matrix& points, std::uint64_t seed) = 0;
  virtual Scores score(const Matrix& points) const = 0;

  /// Saves or loads what it learned from points of `width` columns.
  virtual void state(Archive& archive, std::size_t width) = 0;

  /// Whether scores are distances, which are smaller the tighter the points cluster. Other scores are on one scale for
  /// any points.
  virtual bool scoresDistances() const { return false; }

  /// The names behind the bits of `Scores::votes`.
  virtual std::span<const std::string_view> members() const { return {}; }
};

/// Liu, Ting and Zhou 2008. Scores lie between 0 and 1.
std::unique_ptr<Scorer> isolationForest(std::size_t trees, std::size_t sampleSize);

/// Breunig, Kriegel, Ng and Sander 2000, on the distinct points.
std::unique_ptr<Scorer> localOutlierFactor(std::size_t k);

/// The distance to the k-th nearest other point.
std::unique_ptr<Scorer> neighbourDistance(std::size_t k);

/// Schölkopf and others 2001, with the RBF kernel. Scores are above zero outside the boundary.
std::unique_ptr<Scorer> oneClassSvm(double nu, double gamma);

enum class Binning : std::uint8_t { equalWidth, equalFrequency };

constexpr auto namesOf(Binning) { return std::to_array<std::string_view>({"equalWidth", "equalFrequency"}); }

/// Goldstein and Dengel 2012. It takes gaps. The columns at `coded` hold the codes of labels, and get a bin for each.
std::unique_ptr<Scorer> histogramScore(std::size_t bins, Binning binning, std::vector<std::size_t> coded = {});

/// Up to this many different values in a column, `tailProbability` is exact.
inline constexpr std::size_t exactTailValues = 20'000;

/// ECOD (Li and others 2022). It takes gaps.
std::unique_ptr<Scorer> tailProbability();

/// The most columns whose covariance is estimated: the work grows with their cube.
inline constexpr std::size_t widestCovariance = 400;

/// The distance under the reweighted minimum covariance determinant (Rousseeuw and Van Driessen 1999), searched from
/// up to `starts` random subsets. `ridge` is the share of each column's variance that is added to the diagonal.
std::unique_ptr<Scorer> robustDistance(std::size_t starts, double ridge);

/// One detector for each way of being strange. Scores are in deviations above those of an ordinary point.
std::unique_ptr<Scorer> detectorEnsemble();

}  // namespace tw
