// Chained equations (van Buuren and Groothuis-Oudshoorn 2011): gaps start at a plain guess, and each column in turn is
// predicted from the others as they then stand.
#pragma once

#include <cstdint>
#include <vector>

#include "models/matrix.hpp"

namespace tw {

struct ChainPlan {
  std::size_t predictors = 0;               ///< So many of the first columns are predicted from.
  std::vector<std::uint32_t> targets = {};  ///< The columns to predict.
  std::vector<std::uint32_t> labelCounts;   ///< For each column, its codes; none for numbers. Code 0 is the commonest.
};

class Chain {
 public:
  using GapRows = std::vector<std::vector<std::uint32_t>>;

  Chain() = default;
  Chain(const Matrix& cells, ChainPlan plan);

  std::size_t width() const { return starts_.size(); }
  std::uint32_t labelCount(std::size_t column) const { return plan_.labelCounts[column]; }

  /// The columns to predict that have a known value, the one with the fewest gaps first.
  const std::vector<std::uint32_t>& order() const { return plan_.targets; }

  /// The columns to predict from, and those for one column.
  std::size_t predictors() const { return plan_.predictors; }
  std::vector<std::uint32_t> predictorsOf(std::size_t column) const;

  /// Puts the first guesses in the gaps of `cells`, and returns where those are in each column.
  GapRows start(Matrix& cells) const;

  void fields(Archive& archive);

 private:
  ChainPlan plan_;
  std::vector<double> starts_;
};

}  // namespace tw
