#pragma once

#include <span>
#include <vector>

#include "models/matrix.hpp"

namespace tw {

/// A frame in which points keep their distances, and single precision loses little.
class Axes {
 public:
  /// Coordinates are clamped to this, which never lengthens a distance, and keeps its square within single precision.
  static constexpr double furthest = 1e15;

  /// How far rounding may have moved a point that lies `length` from the middle.
  static double roundingAt(double length) { return length * 0x1p-23 + 1 / furthest; }

  /// About the middle of `points`. With `mayTurn`, and where that pays, along their principal axes, the widest first.
  Axes(const Matrix& points, bool mayTurn);

  bool turned() const { return turn_.rows() > 0; }

  /// Writes the coordinates of `point`, and returns how far it lies from the middle.
  double place(std::span<const double> point, std::span<float> out) const;

 private:
  std::vector<double> centre_;
  Matrix turn_;  ///< A column for each axis, and then some of zeros.
};

}  // namespace tw
