// FastMCD: the half of the points with the smallest covariance determinant gives a shape that outliers cannot bend.
#include <algorithm>
#include <cmath>

#include "base/parallel.hpp"
#include "base/progress.hpp"
#include "base/random.hpp"
#include "models/detectors/ellipsoid.hpp"
#include "models/detectors/scorer.hpp"
#include "stats/chi_square.hpp"
#include "stats/moments.hpp"
#include "stats/order.hpp"
#include "stats/quantiles.hpp"

namespace tw {
namespace {

/// The share of a normal sample that the reweighted estimate takes in, as in scikit-learn.
constexpr double reweightedShare = 0.975;
/// With fewer rows than this for each column, half of them cannot support a covariance without a firm ridge.
constexpr std::size_t fewRowsPerColumn = 3;
constexpr double firmRidge = 0.1;

/// What makes the covariance of the innermost `share` of a normal sample that of the whole (Croux and Haesbroeck 1999).
double consistency(double share, double freedom) {
  return share < 1 ? share / chiSquareBelow(chiSquareQuantile(share, freedom), freedom + 2) : 1;
}

/// The points in units of each column's robust spread, and the search among them.
class CovarianceSearch {
 public:
  CovarianceSearch(Matrix points, double ridge)
      : points_(std::move(points)),
        ridge_(points_.columns(),
               points_.rows() < fewRowsPerColumn * points_.columns() ? std::max(ridge, firmRidge) : ridge),
        medians_(points_.columns()),
        spreads_(points_.columns()) {
    parallelFor(points_.columns(), 1, [&](std::size_t c, std::size_t) { measureColumn(c); });
    for (std::size_t row = 0; row < points_.rows(); ++row) {
      for (std::size_t c = 0; c < points_.columns(); ++c)
        points_(row, c) = (points_(row, c) - medians_[c]) / spreads_[c];
    }
  }

  /// In the units of the points given.
  Ellipsoid run(std::size_t starts, std::uint64_t seed) const {
    Ellipsoid shape = reweighted(tightest(starts, seed));
    for (std::size_t i = 0; i < spreads_.size(); ++i) {
      shape.centre[i] = shape.centre[i] * spreads_[i] + medians_[i];
      for (std::size_t j = 0; j < spreads_.size(); ++j) shape.precision(i, j) /= spreads_[i] * spreads_[j];
    }
    return shape;
  }

 private:
  /// Where one value fills about half of a column, as in a flag or a category, the tightest half would hold that value
  /// alone and call every other an outlier. Such a column has its whole variance as its ridge.
  void measureColumn(std::size_t column) {
    std::vector<double> values = points_.column(column);
    sortNumbers(values);
    const std::size_t run = std::max<std::size_t>(1, values.size() * 9 / 20);
    bool tied = false;
    for (std::size_t i = run; i < values.size(); ++i) tied = tied || values[i] == values[i - run];
    const double spread =
        tied ? momentsOf(values).deviation : (quantileOfSorted(values, 0.75) - quantileOfSorted(values, 0.25)) / 1.349;
    medians_[column] = quantileOfSorted(values, 0.5);
    spreads_[column] = spread > 0 ? std::max(spread, 1e-30) : 1;
    if (tied) ridge_[column] = 1;
  }

  double halfShare() const {
    const std::size_t half = (points_.rows() + points_.columns() + 2) / 2;
    return std::min(static_cast<double>(half) / static_cast<double>(points_.rows()), mostShare());
  }

  /// Where columns outnumber rows, the usual half would be all of the rows, outliers included.
  double mostShare() const { return points_.rows() < 4 ? 1 : 0.7; }

  Ellipsoid within(const Matrix& points, std::span<const double> distances, double limit) const {
    std::vector<Row> rows;
    for (Row row = 0; row < distances.size(); ++row) {
      if (distances[row] <= limit) rows.push_back(row);
    }
    return Ellipsoid::of(points.take(rows), ridge_);
  }

  double halfway(std::vector<double> distances) const {
    const auto count =
        static_cast<std::ptrdiff_t>(std::ceil(halfShare() * static_cast<double>(distances.size()) - 1e-9));
    std::ranges::nth_element(distances, distances.begin() + count - 1);
    return distances[count - 1];
  }

  /// Each step takes the half that is nearest under the last shape, which never raises the determinant.
  Ellipsoid concentrated(Ellipsoid shape, const Matrix& points, std::size_t steps) const {
    for (std::size_t step = 0; step < steps; ++step) {
      checkpoint();
      const std::vector<double> distances = shape.squaredDistances(points);
      const double before = shape.logDeterminant;
      shape = within(points, distances, halfway(distances));
      if (step > 0 && shape.logDeterminant > before - 1e-5) break;
    }
    return shape;
  }

  /// The first start is a ball about the medians, since in many columns a random subset is seldom free of outliers.
  Ellipsoid start(std::size_t index, Random& random) const {
    const std::size_t width = points_.columns();
    if (index > 0) return Ellipsoid::of(points_.take(random.choose(width + 1, points_.rows())), ridge_);
    return Ellipsoid::of(Matrix(1, width), std::vector(width, 1.0));
  }

  /// Many starts take two steps on a few points; the best go on among more, and the best of those among all.
  Ellipsoid tightest(std::size_t starts, std::uint64_t seed) const {
    const std::size_t width = points_.columns();
    Random random(seed, starts);
    const Matrix few = points_.take(random.choose(std::max<std::size_t>(300, 4 * width), points_.rows()));
    const Matrix more = points_.take(random.choose(std::max<std::size_t>(1500, 4 * width), points_.rows()));
    starts = std::clamp<std::size_t>(starts * 100 / (width * width), 1, starts);
    const std::vector<Ellipsoid> rough = parallelMap(starts, [&](std::size_t index) {
      Random own(seed, index);
      return concentrated(start(index, own), few, 3);
    });
    const std::vector<Row> order = tightestFirst(rough);
    const std::vector<Ellipsoid> fine =
        parallelMap((starts + 19) / 20, [&](std::size_t index) { return concentrated(rough[order[index]], more, 20); });
    const Ellipsoid& best = fine[tightestFirst(fine).front()];
    return more.rows() < points_.rows() ? concentrated(best, points_, 20) : best;
  }

  static std::vector<Row> tightestFirst(const std::vector<Ellipsoid>& shapes) {
    std::vector<double> sizes(shapes.size());
    std::ranges::transform(shapes, sizes.begin(), &Ellipsoid::logDeterminant);
    return sortedRows(sizes);
  }

  /// The shape of all points that the tightest half does not call outliers.
  Ellipsoid reweighted(const Ellipsoid& half) const {
    const auto freedom = static_cast<double>(points_.columns());
    const std::vector<double> distances = half.squaredDistances(points_);
    const double limit = chiSquareQuantile(reweightedShare, freedom) * consistency(halfShare(), freedom);
    Ellipsoid shape = within(points_, distances, std::max(limit, halfway(distances)));
    const double widening = consistency(reweightedShare, freedom);
    for (std::size_t row = 0; row < shape.precision.rows(); ++row) {
      for (double& cell : shape.precision.row(row)) cell /= widening;
    }
    return shape;
  }

  Matrix points_;
  std::vector<double> ridge_;
  std::vector<double> medians_;
  std::vector<double> spreads_;
};

class RobustDistance final : public Scorer {
 public:
  RobustDistance(std::size_t starts, double ridge) : starts_(starts), ridge_(ridge) {}

  Scores fit(const Matrix& points, std::uint64_t seed) override {
    shape_ = CovarianceSearch(points, ridge_).run(starts_, seed);
    return score(points);
  }

  Scores score(const Matrix& points) const override {
    std::vector<double> distances = shape_.squaredDistances(points);
    for (double& distance : distances) distance = std::sqrt(distance);
    return {std::move(distances)};
  }

  void state(Archive& archive, std::size_t width) override {
    archive("shape", shape_);
    archive.require(shape_.centre.size() == width, "a centre in its own columns");
  }

 private:
  std::size_t starts_;
  double ridge_;
  Ellipsoid shape_;
};

}  // namespace

std::unique_ptr<Scorer> robustDistance(std::size_t starts, double ridge) {
  return std::make_unique<RobustDistance>(starts, ridge);
}

}  // namespace tw
