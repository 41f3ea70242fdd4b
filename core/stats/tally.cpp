#include "stats/tally.hpp"

#include <algorithm>

#include "base/radix_sort.hpp"
#include "stats/quantiles.hpp"
#include "table/stored_integers.hpp"

namespace tw {

template <class Value>
void Tally::countSorted(const std::vector<Value>& sorted) {
  values_.resize(sorted.size());
  ranks_.resize(sorted.size() + 1);
  std::size_t distinct = 0;
  for (std::size_t i = 0; i < sorted.size(); ++i) {
    distinct += i == 0 || sorted[i] != sorted[i - 1] ? 1 : 0;
    values_[distinct - 1] = sorted[i];
    ranks_[distinct] = i + 1;
  }
  values_.resize(distinct);
  ranks_.resize(distinct + 1);
}

void Tally::countInSlots(const StoredIntegers& stored, std::int32_t least, std::uint32_t slots) {
  std::vector<std::uint32_t> counts(slots + 1);  // The last takes the gaps, to spare the loop a branch.
  stored.scan([=, counts = counts.data()](std::span<const std::int32_t> cells) {
    for (const std::uint32_t cell : cells) ++counts[std::min(cell - least, slots)];
  });
  values_.resize(slots);
  ranks_.resize(slots + 1);
  std::size_t distinct = 0;
  std::uint32_t total = 0;
  for (std::uint32_t slot = 0; slot < slots; ++slot) {
    values_[distinct] = static_cast<std::int32_t>(least + slot);
    ranks_[distinct + 1] = total += counts[slot];
    distinct += counts[slot] > 0 ? 1 : 0;
  }
  values_.resize(distinct);
  ranks_.resize(distinct + 1);
}

void Tally::countIntegers(const StoredIntegers& stored) {
  const auto [least, most] = stored.range();
  if (least > most) return;
  const std::uint32_t span = static_cast<std::uint32_t>(most) - least;
  if (span <= stored.size()) return countInSlots(stored, least, span + 1);
  std::vector<std::int32_t> known(stored.size());
  std::size_t count = 0;
  stored.scan([&](std::span<const std::int32_t> cells) {
    std::int32_t* out = known.data() + count;
    for (const std::int32_t cell : cells) {
      *out = cell;
      out += cell == StoredIntegers::gap ? 0 : 1;
    }
    count = out - known.data();
  });
  known.resize(count);
  sortNumbers(known);
  countSorted(known);
}

Tally::Tally(const Column& column) {
  if (const std::optional<StoredIntegers> stored = StoredIntegers::of(column)) {
    countIntegers(*stored);
    stored->toNumbers(values_);
    return;
  }
  std::vector<double> known = column.known();
  sortNumbers(known);
  countSorted(known);
}

std::size_t Tally::countBelow(double value) const {
  return ranks_[std::ranges::lower_bound(values_, value) - values_.begin()];
}

std::size_t Tally::countUpTo(double value) const {
  return ranks_[std::ranges::upper_bound(values_, value) - values_.begin()];
}

double Tally::atRank(std::size_t rank) const {
  return values_[std::ranges::upper_bound(ranks_, rank) - ranks_.begin() - 1];
}

double Tally::quantile(double share) const {
  return quantileByRank(total(), share, [&](std::size_t rank) { return atRank(rank); });
}

Tally Tally::inWholeUnits(double unit) const {
  Tally coarse;
  for (std::size_t i = 0; i < values_.size(); ++i) {
    const double units = std::floor(values_[i] / unit);
    if (i == 0 || units != coarse.values_.back()) {
      coarse.values_.push_back(units);
      coarse.ranks_.push_back(0);
    }
    coarse.ranks_.back() = ranks_[i + 1];
  }
  return coarse;
}

bool Tally::allWhole() const {
  return std::ranges::all_of(values_, [](double value) { return value == std::trunc(value); });
}

}  // namespace tw
