#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "models/imputers/decision_tree.hpp"

namespace tw {

struct ForestSize {
  std::size_t trees;
  std::size_t leavesPerTree;
};

/// Randomised trees that average on a number, or vote on a category.
class Forest {
 public:
  Forest() = default;

  /// The lesson has at least one row.
  Forest(Lesson lesson, ForestSize size, std::uint64_t seed);

  std::vector<double> predict(const BinnedRows& features, std::span<const std::uint32_t> rows) const;

  /// Whether it reads only so many features, and is for a column of so many labels.
  bool fits(std::size_t features, std::size_t labelCount) const;

  void fields(Archive& archive);

 private:
  void predictSome(const BinnedRows& features, std::span<const std::uint32_t> rows, std::span<double> out) const;

  std::size_t labelCount_ = 0;
  /// Trees answer with a whole number of units from the origin, which is short to save.
  double origin_ = 0;
  double unit_ = 1;
  std::vector<DecisionTree> trees_;
};

}  // namespace tw
