#pragma once

#include <vector>

#include "models/matrix.hpp"

namespace tw {

/// All that a linear regression needs of its rows: sums of products, about the means.
struct RegressionSums {
  double count = 0;
  Matrix xx;
  std::vector<double> xy;
  double yy = 0;
  double noise = 0;  ///< A sum of squares no greater than this is rounding.
};

/// The weights of a ridge regression whose penalty maximises the evidence (MacKay 1992), with the priors and the
/// stopping rule of scikit-learn's BayesianRidge.
std::vector<double> bayesianRidge(const RegressionSums& sums);

}  // namespace tw
