// Seeded random numbers by fixed algorithms, since those of `std::` differ between standard libraries.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace tw {

/// Scatters the bits of `value`: the finaliser of SplitMix64 (Steele, Lea and Flood 2014).
constexpr std::uint64_t scatter(std::uint64_t value) {
  value = (value ^ (value >> 30U)) * 0xBF58476D1CE4E5B9ULL;
  value = (value ^ (value >> 27U)) * 0x94D049BB133111EBULL;
  return value ^ (value >> 31U);
}

/// SplitMix64. Cheap to make, so parallel work takes one for each tree or row: `Random(seed, tree)`.
class Random {
 public:
  explicit Random(std::uint64_t seed, std::uint64_t stream = 0) : state_(scatter(scatter(seed + gamma) + stream)) {}

  std::uint64_t bits() { return scatter(state_ += gamma); }

  /// In [0, 1).
  double uniform() { return static_cast<double>(bits() >> 11U) * 0x1p-53; }

  /// In [0, count).
  std::uint32_t below(std::size_t count) { return static_cast<std::uint32_t>(uniform() * static_cast<double>(count)); }

  double normal();

  template <class T>
  void shuffle(std::span<T> items) {
    for (std::size_t left = items.size(); left > 1; --left) std::swap(items[left - 1], items[below(left)]);
  }

  /// `count` different numbers below `among`, ascending; all of them where there are no more.
  std::vector<std::uint32_t> choose(std::size_t count, std::size_t among);

 private:
  static constexpr std::uint64_t gamma = 0x9E3779B97F4A7C15ULL;
  std::uint64_t state_;
};

}  // namespace tw
