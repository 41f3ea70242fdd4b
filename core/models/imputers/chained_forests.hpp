// Chained random forests, as missForest (Stekhoven and Bühlmann 2012).
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "models/imputers/chain.hpp"
#include "models/imputers/forest.hpp"

namespace tw {

/// Every round's forests are kept: only those of the first have learned not to trust a gap's first guess.
class ChainedForests {
 public:
  struct Settings {
    std::size_t trees;
    std::size_t rounds;
    std::uint64_t seed;
  };

  ChainedForests() = default;
  ChainedForests(const Chain& chain, Matrix cells, Settings settings);

  /// Repeats on each row what was done to the training rows.
  void fill(const Chain& chain, Matrix& cells) const;

  /// Whether it has a forest for each column that the chain predicts, for `require`.
  bool fits(const Chain& chain) const;

  void fields(Archive& archive);

 private:
  FeatureBins bins_;
  /// By round, in the order of the chain. A column with no gaps at fit has only a last forest, for all rounds.
  std::vector<std::vector<std::optional<Forest>>> rounds_;
};

}  // namespace tw
