// A randomised tree for a number or a category. Large nodes take the best of many cuts, as in a random forest
// (Breiman 2001), and small ones of a random cut in each feature, as in extra trees (Geurts, Ernst and Wehenkel 2006).
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "base/random.hpp"
#include "models/imputers/feature_bins.hpp"

namespace tw {

/// What a tree learns from.
struct Lesson {
  const BinnedRows& features;
  std::vector<std::uint32_t> inputs;  ///< The features that it may cut.
  std::vector<std::uint32_t> rows;
  std::vector<double> answers;  ///< For each of `rows`: a number, or a code below `labelCount`.
  std::size_t labelCount = 0;   ///< None for numbers.
};

class DecisionTree {
 public:
  DecisionTree() = default;

  /// Grows at most about `leaves` leaves, on a sample of the rows where there are many. Each holds the commonest
  /// code, or the mean rounded to a whole number.
  DecisionTree(const Lesson& lesson, std::size_t leaves, Random random);

  void predict(const BinnedRows& features, std::span<const std::uint32_t> rows, std::span<double> out) const;

  /// Whether it cuts only so many features and, given a count of labels, answers with their codes.
  bool fits(std::size_t features, std::size_t labelCount) const;

  void fields(Archive& archive);

 private:
  friend class TreeGrower;

  /// A bin up to `cut` goes on to the next node, and a higher one to `high`. A leaf's `high` is the leaf itself.
  struct Node {
    std::uint32_t feature = 0;
    std::int32_t cut = -1;
    std::uint32_t high = 0;
    double answer = 0;

    bool isLeaf() const { return cut < 0; }
  };

  void relink(std::span<const std::int32_t> cuts, std::span<const double> answers, const Archive& archive);

  std::vector<Node> nodes_;
};

}  // namespace tw
