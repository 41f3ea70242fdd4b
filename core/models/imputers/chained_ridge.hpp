// Chained Bayesian ridge regressions, as scikit-learn's IterativeImputer.
#pragma once

#include <span>
#include <vector>

#include "models/imputers/chain.hpp"

namespace tw {

/// One column as a linear function of others, kept within the range that it was seen in.
struct RidgeLink {
  std::uint32_t column = 0;
  std::vector<std::uint32_t> inputs = {};
  std::vector<double> weights = {};
  double intercept = 0;
  double min = 0;
  double max = 0;

  double predict(std::span<const double> row) const;
  void fields(Archive& archive);
};

class ChainedRidge {
 public:
  ChainedRidge() = default;

  /// Stops before `rounds` once the filled cells have settled. `cells` are standardised.
  ChainedRidge(const Chain& chain, Matrix cells, std::size_t rounds);

  /// Repeats on each row what was done to the training rows.
  void fill(const Chain& chain, Matrix& cells) const;

  /// Whether it reads and writes only columns of the chain, for `require`.
  bool fits(const Chain& chain) const;

  void fields(Archive& archive);

 private:
  std::vector<RidgeLink> spares_;  ///< For the columns with no gaps at fit. They come first in every round.
  std::vector<std::vector<RidgeLink>> rounds_;
};

}  // namespace tw
