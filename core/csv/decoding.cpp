#include "csv/decoding.hpp"

#include <algorithm>

namespace tw {

std::size_t cellCount(Strips strips) {
  std::size_t count = 0;
  for (const Strip& strip : strips) count += strip.size();
  return count;
}

std::span<std::int32_t> Decoder::meaningsFor(const Strip& strip) {
  if (meanings_.size() <= strip.labelCount()) meanings_.resize(strip.labelCount() + 1);
  return std::span(meanings_).first(strip.labelCount());
}

std::span<const std::int32_t> Decoder::decode(const Strip& strip, std::int32_t absent) {
  std::int32_t* const meanings = meaningsFor(strip).data();
  const auto last = static_cast<std::uint32_t>(strip.labelCount());
  meanings[last] = absent;
  const std::span<std::int32_t> cells = strip.read(cells_);
  for (std::int32_t& cell : cells) cell = static_cast<std::int32_t>(std::min<std::uint32_t>(cell, last));
#pragma clang loop unroll_count(8)
  for (std::int32_t& cell : cells) cell = meanings[cell];
  return cells;
}

}  // namespace tw
