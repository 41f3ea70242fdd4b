#pragma once

#include <cstdint>
#include <vector>

#include "table/column.hpp"

namespace tw {

class StoredIntegers;

/// The different numbers of a column, ascending, and how often each stands. Missing cells are left out.
class Tally {
 public:
  explicit Tally(const Column& column);

  const std::vector<double>& values() const { return values_; }
  std::size_t total() const { return ranks_.back(); }
  std::size_t count(std::size_t index) const { return ranks_[index + 1] - ranks_[index]; }

  /// The cells that are less than `value`, and those that are no greater.
  std::size_t countBelow(double value) const;
  std::size_t countUpTo(double value) const;

  /// The smallest cell has the rank 0.
  double atRank(std::size_t rank) const;
  double quantile(double share) const;
  bool allWhole() const;

  /// The tally of how many whole `unit`s each value holds.
  Tally inWholeUnits(double unit) const;

 private:
  Tally() = default;

  void countIntegers(const StoredIntegers& stored);
  void countInSlots(const StoredIntegers& stored, std::int32_t least, std::uint32_t slots);
  template <class Value>
  void countSorted(const std::vector<Value>& sorted);

  std::vector<double> values_;
  std::vector<std::uint32_t> ranks_{0};  ///< The cells before each value, and all of them.
};

}  // namespace tw
