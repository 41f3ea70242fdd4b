#include "models/quantile_map.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "base/archive.hpp"
#include "stats/cuts.hpp"
#include "stats/quantiles.hpp"

namespace tw {

QuantileMap::QuantileMap(const Tally& tally, std::size_t count) {
  for (std::size_t part = 0; part < count && tally.total() > 0; ++part) {
    const auto atRank = [&](std::size_t rank) { return tally.atRank(rank); };
    quantiles_.push_back(quantileByParts(tally.total(), part, count - 1, atRank));
  }
  findTies();
}

void QuantileMap::findTies() {
  firstEqual_.assign(quantiles_.size(), 0);
  for (std::uint32_t i = 1; i < quantiles_.size(); ++i) {
    firstEqual_[i] = quantiles_[i] == quantiles_[i - 1] ? firstEqual_[i - 1] : i;
  }
}

double QuantileMap::shareOf(double value, std::size_t upTo) const {
  if (isMissing(value) || quantiles_.empty()) return missing;
  if (value <= quantiles_.front()) return 0;
  if (upTo == quantiles_.size()) return 1;
  const auto last = static_cast<double>(upTo - 1);
  const double low = quantiles_[upTo - 1] / 2;
  const double place =
      value / 2 == low ? (last + firstEqual_[upTo - 1]) / 2 : last + (value / 2 - low) / (quantiles_[upTo] / 2 - low);
  return place / static_cast<double>(quantiles_.size() - 1);
}

void QuantileMap::toShares(std::span<double> values) const {
  std::array<std::uint32_t, 256> upTo;
  for (std::size_t begin = 0; begin < values.size(); begin += upTo.size()) {
    const std::span some = values.subspan(begin, std::min(upTo.size(), values.size() - begin));
    countCutsUpTo(quantiles_, some, upTo);
    for (std::size_t i = 0; i < some.size(); ++i) some[i] = shareOf(some[i], upTo[i]);
  }
}

void QuantileMap::fromShares(std::span<double> shares) const {
  for (double& share : shares) {
    if (!isMissing(share)) share = quantileOfSorted(quantiles_, std::clamp(share, 0.0, 1.0));
  }
}

void QuantileMap::fields(Archive& archive) {
  archive.transfer(quantiles_);
  archive.require(std::ranges::none_of(quantiles_, isMissing) && std::ranges::is_sorted(quantiles_),
                  "ascending quantiles");
  if (archive.loads()) findTies();
}

}  // namespace tw
