#pragma once

#include <algorithm>
#include <bit>
#include <limits>
#include <span>

#include "base/simd.hpp"

namespace tw::simd {

/// 32 numbers, compared at once. Walking the bits of the result mispredicts less than a branch for each number.
struct NumberBlock {
  static constexpr std::size_t size = 32;

  const double* values;

  /// A bit for each number of which `test`, a comparison of `Doubles`, holds.
  template <class Test>
  std::uint32_t where(const Test& test) const {
    std::uint32_t bits = 0;
    for (std::size_t i = 0; i < size; i += Doubles::size)
      bits |= static_cast<std::uint32_t>(test(load(values + i)).mask()) << i;
    return bits;
  }
};

/// Calls `visit(index of its first value, block)` on each block of `values`. The last is filled up with NaN.
template <class Visit>
void forEachBlock(std::span<const double> values, const Visit& visit) {
  std::array<double, NumberBlock::size> rest;
  for (std::size_t first = 0; first < values.size(); first += NumberBlock::size) {
    const bool full = first + NumberBlock::size <= values.size();
    if (!full)
      std::fill(std::ranges::copy(values.subspan(first), rest.begin()).out, rest.end(),
                std::numeric_limits<double>::quiet_NaN());
    visit(first, NumberBlock{full ? &values[first] : rest.data()});
  }
}

}  // namespace tw::simd
