// Chained random forests, as missForest (Stekhoven and Bühlmann 2012).
#pragma once

#include <cstdint>
#include <vector>

#include "models/chain.hpp"
#include "models/forest.hpp"

namespace tw {

/// Only the forests of the last round are kept, and new rows go through those in every round.
class ChainedForests {
 public:
  struct Settings {
    std::size_t trees;
    std::size_t rounds;
    std::uint64_t seed;
  };

  ChainedForests() = default;
  ChainedForests(const Chain& chain, Matrix cells, Settings settings);

  void fill(const Chain& chain, Matrix& cells, std::size_t rounds) const;

  /// Whether it has a forest for each column that the chain predicts, for `require`.
  bool fits(const Chain& chain) const;

  void fields(Archive& archive);

 private:
  FeatureBins bins_;
  std::vector<Forest> forests_;  ///< In the order of the chain.
};

}  // namespace tw
