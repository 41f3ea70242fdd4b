// The centre and the shape of a cloud of points.
#pragma once

#include <span>
#include <vector>

#include "base/archive.hpp"
#include "models/matrix.hpp"

namespace tw {

struct Ellipsoid {
  std::vector<double> centre;
  Matrix precision;           ///< The inverse of the covariance.
  double logDeterminant = 0;  ///< Of the covariance. It is not saved.

  /// The mean and the covariance of `points`. Each variance is raised to its floor, if there are `floors`, and then by
  /// `ridge`, so that there is an inverse.
  static Ellipsoid of(Matrix points, double ridge, std::span<const double> floors = {});

  /// The squared Mahalanobis distance of each point.
  std::vector<double> squaredDistances(const Matrix& points) const;

  void fields(Archive& archive);
};

}  // namespace tw
