#pragma once

#include <span>
#include <vector>

#include "stats/moments.hpp"

namespace tw {

/// For each pair of columns, sums over the rows that have both. The columns are standardised first.
class PairSums {
 public:
  /// There is at least one column.
  explicit PairSums(std::span<const Column> columns);

  /// The squares and the products are about the means of the shared rows.
  struct Pair {
    double count;
    double firstSquares;
    double secondSquares;
    double products;
    bool precise;  ///< Whether taking out those means left enough digits.
  };

  Pair operator()(std::size_t first, std::size_t second) const;

  const Moments& moments(std::size_t column) const { return moments_[column]; }

 private:
  static constexpr std::size_t none = -1;

  struct Side {
    double sum;
    double squares;
  };

  std::size_t gapWidth() const { return gappy_.size() + 2 * columns_.size(); }
  void readValues(std::size_t index, std::size_t begin, std::span<double> out) const;
  void readForGaps(std::size_t series, std::size_t begin, std::span<double> out) const;
  double sharedRows(std::size_t a, std::size_t b) const;
  Side sideOf(std::size_t own, std::size_t other) const;

  std::span<const Column> columns_;
  std::vector<Moments> moments_;
  std::vector<std::size_t> gappy_;      ///< The columns that have gaps.
  std::vector<std::size_t> gapPlaces_;  ///< Each column's place among those.
  std::vector<double> products_;
  std::vector<double> gapSums_;
};

}  // namespace tw
