#pragma once

#include <span>
#include <vector>

#include "table/column.hpp"

namespace tw {

/// Of the values that are not missing. With none, all but `count` are NaN.
struct Moments {
  std::size_t count = 0;
  double min = missing;
  double max = missing;
  double mean = missing;
  double deviation = missing;  ///< Of the population. Exactly zero where all values are equal.

  /// With n - 1 degrees of freedom, as pandas has it; NaN for one value.
  double sampleDeviation() const;
};

/// Right at any offset and magnitude, from 1e-300 to the largest double.
Moments momentsOf(const Column& column);
Moments momentsOf(std::span<const double> values);
std::vector<Moments> momentsOfEach(std::span<const Column> columns);

/// The `min` and `max` of the moments alone, which are quicker to find.
struct Extremes {
  double min = missing;
  double max = missing;
};

Extremes extremesOf(const Column& column);

}  // namespace tw
