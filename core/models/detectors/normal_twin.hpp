// Made-up points that are like the real ones, but normal, and so without outliers.
#pragma once

#include <vector>

#include "base/random.hpp"
#include "models/matrix.hpp"

namespace tw {

class NormalTwin {
 public:
  /// Of the measurements, and of the flags, only so many are kept. More only make a detector's scores more normal.
  static constexpr std::size_t mostColumns = 32;

  explicit NormalTwin(const Matrix& points);

  /// The columns that had more than two values, kept or not.
  std::size_t measurements() const { return measurements_; }

  /// Normal measurements with the covariance of the real ones, beside the flags and labels of random real points.
  Matrix sample(std::size_t rows, Random random) const;

 private:
  std::size_t measurements_ = 0;
  Matrix axes_;  ///< Weighted by standard normal numbers, its rows add up to a point.
  std::vector<std::vector<double>> flags_;
};

}  // namespace tw
