// Gives a point's missing cells the least surprising values, so that a gap does not make it strange. A column's mean
// would: it lies off the line of correlated columns, and between the values of a flag.
#pragma once

#include <span>
#include <vector>

#include "models/detectors/ellipsoid.hpp"

namespace tw {

class GapFiller {
 public:
  GapFiller() = default;

  /// `sources` gives, for each column, the source that it belongs to. The columns of one source are the indicators of a
  /// category.
  GapFiller(const Matrix& sample, std::span<const std::size_t> sources);

  void fill(Matrix& points, std::span<const std::size_t> sources) const;

  std::size_t width() const { return levels_.rows(); }

  void fields(Archive& archive);

 private:
  void expect(std::span<double> point, std::span<const std::size_t> gaps) const;
  void snapNumber(double& cell, std::size_t column) const;
  void snapLabel(std::span<double> cells, std::size_t first) const;

  /// For each column, values that it has, ascending from the lowest to the highest.
  Matrix levels_;
  /// Empty where there are too many columns, and the median is the guess.
  Ellipsoid shape_;
};

}  // namespace tw
