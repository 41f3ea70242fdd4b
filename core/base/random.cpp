#include "base/random.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numbers>

namespace tw {

double Random::normal() {
  const double radius = std::sqrt(-2 * std::log(1 - uniform()));
  return radius * std::cos(2 * std::numbers::pi * uniform());
}

// Floyd's algorithm, with the set as a bitmap so that it reads back in order.
std::vector<std::uint32_t> Random::choose(std::size_t count, std::size_t among) {
  count = std::min(count, among);
  std::vector<std::uint64_t> taken((among + 63) / 64);
  for (std::size_t last = among - count; last < among; ++last) {
    std::size_t pick = below(last + 1);
    if ((taken[pick / 64] >> (pick % 64) & 1U) != 0) pick = last;
    taken[pick / 64] |= 1ULL << (pick % 64);
  }
  std::vector<std::uint32_t> chosen;
  chosen.reserve(count);
  for (std::size_t word = 0; word < taken.size(); ++word) {
    for (std::uint64_t set = taken[word]; set != 0; set &= set - 1) chosen.push_back(word * 64 + std::countr_zero(set));
  }
  return chosen;
}

}  // namespace tw
