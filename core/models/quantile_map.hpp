#pragma once

#include <span>
#include <vector>

#include "stats/tally.hpp"

namespace tw {

class Archive;

/// Takes a number to the share of a column that lies below it, by straight lines between evenly spaced quantiles.
class QuantileMap {
 public:
  QuantileMap() = default;
  /// `count` is at least 2.
  QuantileMap(const Tally& tally, std::size_t count);

  /// A value that several quantiles share gets the middle of theirs. NaN stays, and is all that an empty map gives.
  void toShares(std::span<double> values) const;
  void fromShares(std::span<double> shares) const;

  void fields(Archive& archive);

 private:
  /// `upTo` counts the quantiles that are no greater than `value`.
  double shareOf(double value, std::size_t upTo) const;
  void findTies();

  std::vector<double> quantiles_;
  std::vector<std::uint32_t> firstEqual_;
};

}  // namespace tw
