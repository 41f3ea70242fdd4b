#include "stats/tally.hpp"

#include <algorithm>

#include "stats/order.hpp"
#include "stats/quantiles.hpp"

namespace tw {

template <class Value>
void Tally::countSorted(const std::vector<Value>& sorted, double divisor) {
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
  for (double& value : values_) value /= divisor;
}

template <class Integer>
void Tally::countIntegers(const std::vector<Integer>& cells, const Rows& rows, double divisor) {
  const std::size_t size = rows ? rows->size() : cells.size();
  const auto cell = [&](std::size_t i) { return cells[rows ? (*rows)[i] : i]; };
  if constexpr (sizeof(Integer) <= 2) {
    constexpr std::size_t range = std::size_t{1} << (8 * sizeof(Integer));
    if (size * 8 >= range) {
      std::vector<std::uint32_t> counts(range);
      for (std::size_t i = 0; i < size; ++i) ++counts[cell(i) - missingInteger<Integer>];
      for (std::size_t slot = 1; slot < range; ++slot) {
        if (counts[slot] == 0) continue;
        values_.push_back((static_cast<double>(slot) + missingInteger<Integer>) / divisor);
        ranks_.push_back(ranks_.back() + counts[slot]);
      }
      return;
    }
  }
  std::vector<std::int32_t> known(size);
  std::size_t count = 0;
  for (std::size_t i = 0; i < size; ++i) {
    known[count] = +cell(i);
    count += cell(i) == missingInteger<Integer> ? 0 : 1;
  }
  known.resize(count);
  sortNumbers(known);
  countSorted(known, divisor);
}

Tally::Tally(const Column& column) {
  const Packed& packed = column.storage().values;
  const bool plain = column.type() != ColumnType::date || column.dateKind() == DateKind::day;
  const auto counted = [&]<class Integer>(const std::vector<Integer>* cells) {
    if (cells != nullptr) countIntegers(*cells, column.selection(), powersOfTen[packed.scale()]);
    return cells != nullptr;
  };
  if (plain && (counted(std::get_if<std::vector<std::int8_t>>(&packed.cells())) ||
                counted(std::get_if<std::vector<std::int16_t>>(&packed.cells())) ||
                counted(std::get_if<std::vector<std::int32_t>>(&packed.cells())))) {
    if (column.type() != ColumnType::date) return;
    for (double& days : values_) days *= secondsPerDay * 1000;
    return;
  }
  std::vector<double> known = column.known();
  sortNumbers(known);
  countSorted(known, 1);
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
