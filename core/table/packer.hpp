#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "table/packed.hpp"

namespace tw {

/// What decides how narrow a run of integers can be stored.
struct IntegerSurvey {
  std::size_t gaps = 0;
  std::int32_t magnitude = 0;  ///< It has as many bits as the largest.
  bool varies = false;

  /// `first` is the first integer of the whole run.
  template <class Integer>
  void add(std::span<const Integer> integers, Integer first) {
    Integer bits = 0;
    Integer differences = 0;
    std::uint32_t found = 0;
    for (const Integer value : integers) {
      const bool gap = value == missingInteger<Integer>;
      found += gap ? 1 : 0;
      bits |= gap ? 0 : (value < 0 ? -value : value);
      differences |= value ^ first;
    }
    gaps += found;
    magnitude |= bits;
    varies = varies || differences != 0;
  }

  template <class Integer>
  bool fits() const {
    return magnitude <= std::numeric_limits<Integer>::max();
  }
};

/// The same integer in another width, which holds it.
template <class To, class From>
To resized(From value) {
  return value == missingInteger<From> ? missingInteger<To> : static_cast<To>(value);
}

/// Makes a `Packed` of integers that come a stretch at a time, and never holds them wider than they need.
class Packer {
 public:
  /// `size` integers are to come.
  explicit Packer(std::size_t size) : size_(size) {}

  void append(std::span<const std::int32_t> integers);

  /// The integers over 10 to the `scale`.
  Packed finish(int scale = 0) &&;

 private:
  template <class Integer>
  void store(std::span<const std::int32_t> integers);

  std::size_t size_;
  std::int32_t first_ = 0;
  IntegerSurvey survey_;
  Packed packed_;
};

Packed pack(std::span<const std::int32_t> integers);

}  // namespace tw
