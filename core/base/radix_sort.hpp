// Sorting by bits, in linear time.
#pragma once

#include <bit>
#include <cstdint>
#include <span>

namespace tw {

/// An integer that sorts as `value` does.
inline std::uint64_t sortKey(double value) {
  const auto bits = std::bit_cast<std::uint64_t>(value + 0.0);
  return bits ^ (static_cast<std::uint64_t>(static_cast<std::int64_t>(bits) >> 63) | 1ULL << 63U);
}

/// Ascending. None is NaN.
void sortNumbers(std::span<double> values);
void sortNumbers(std::span<std::int32_t> values);

struct Keyed {
  std::uint64_t key;
  std::uint32_t index;
};

/// Ascending. Items with equal keys keep their order.
void sortByKey(std::span<Keyed> items);

}  // namespace tw
