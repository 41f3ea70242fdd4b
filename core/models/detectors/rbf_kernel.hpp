// exp(-gamma × the squared distance) from one point to many, in single precision as in LIBSVM's cache.
#pragma once

#include <span>
#include <vector>

#include "models/matrix.hpp"

namespace tw {

class RbfKernel {
 public:
  RbfKernel() = default;
  RbfKernel(const Matrix& points, double gamma);

  /// The kernel between `query` and each point, followed by some padding.
  std::vector<float> row(std::span<const double> query) const;

  /// For each query, the sum of its kernel with each point times that point's weight.
  std::vector<double> sums(const Matrix& queries, std::span<const double> weights) const;

 private:
  template <class Visit>
  void forEachBlock(std::span<const float> query, const Visit& visit) const;

  std::size_t width_ = 0;
  std::size_t blocks_ = 0;
  float rate_ = 0;            ///< The kernel is 2 to the power of this times the squared distance.
  std::vector<float> cells_;  ///< For each block of points, each column in turn.
};

}  // namespace tw
