#pragma once

#include <span>
#include <vector>

#include "models/matrix.hpp"

namespace tw {

/// A frame in which points keep their distances, and single precision loses little.
class Axes {
 public:
  /// About the middle of `points`. With `mayTurn`, and where that pays, along their principal axes, the widest first.
  Axes(const Matrix& points, bool mayTurn);

  bool turned() const { return turn_.rows() > 0; }

  /// Writes the coordinates of `point`, and returns how far rounding may have moved it.
  double place(std::span<const double> point, std::span<float> out) const;

 private:
  std::vector<double> centre_;
  Matrix turn_;  ///< A row for each axis.
};

}  // namespace tw
