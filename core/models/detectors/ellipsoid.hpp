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

  /// The mean and the covariance of `points`. `ridge` is added to the diagonal, so that there is an inverse.
  static Ellipsoid of(Matrix points, std::span<const double> ridge);

  /// The squared Mahalanobis distance of each point.
  std::vector<double> squaredDistances(const Matrix& points) const;

  void fields(Archive& archive);
};

}  // namespace tw
