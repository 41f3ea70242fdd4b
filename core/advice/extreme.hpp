#pragma once

#include <cmath>

#include "table/column.hpp"

namespace tw {

/// A column's least or greatest value, against the others.
struct Extreme {
  Extreme(const Column& cells, double end);

  double range() const { return most - least; }
  /// From the value to the nearest of the others.
  double gap() const { return value < least ? least - value : value - most; }

  double value;
  std::size_t count = 0;
  Row row = 0;              ///< One that has the value.
  double least = INFINITY;  ///< Of the others.
  double most = -INFINITY;
  std::size_t leastCount = 0;
};

}  // namespace tw
