#pragma once

#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>
#include <variant>
#include <vector>

#include "table/row.hpp"

namespace tw {

/// A missing cell, among doubles.
inline constexpr double missing = std::numeric_limits<double>::quiet_NaN();

inline bool isMissing(double value) { return std::isnan(value); }

/// A missing cell, among stored integers.
template <class Integer>
inline constexpr Integer missingInteger = std::numeric_limits<Integer>::min();

/// The powers of ten that a double holds exactly.
inline constexpr std::array<double, 23> powersOfTen{1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                                    1e8,  1e9,  1e10, 1e11, 1e12, 1e13, 1e14, 1e15,
                                                    1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};

/// A sequence of doubles, stored in the narrowest form that gives every one back exactly. Decimals are kept as
/// integers over a power of ten: both are exact, so their quotient is the double nearest to the decimal.
class Packed {
 public:
  /// One value, however often it stands.
  struct Repeated {
    double value;
  };
  using Cells = std::variant<Repeated, std::vector<std::int8_t>, std::vector<std::int16_t>, std::vector<std::int32_t>,
                             std::vector<double>>;

  Packed() = default;

  /// Narrows `values` where they all have at most `scale` decimals. Refuses an infinity.
  explicit Packed(std::vector<double> values, int scale = 0);

  /// `integers` over 10 to the `scale`, narrowed further where they allow it.
  explicit Packed(std::vector<std::int32_t> integers, int scale = 0);
  explicit Packed(std::vector<std::int16_t> integers, int scale = 0);
  explicit Packed(std::vector<std::int8_t> integers, int scale = 0);

  static Packed repeated(double value, std::size_t size);

  std::size_t size() const { return size_; }
  std::size_t missingCount() const { return missingCount_; }
  std::size_t bytes() const;

  double operator[](std::size_t index) const;

  /// Fills `out` with the values from `begin` on; or, given `rows`, with those at `rows[begin]` on.
  void read(const Rows& rows, std::size_t begin, std::span<double> out) const;

  /// The same for whole numbers within 32 bits, such as codes, and for the integers behind decimals. A missing one
  /// reads as `gap`.
  void read(const Rows& rows, std::size_t begin, std::span<std::int32_t> out, std::int32_t gap = -1) const;

  /// The stored form, for the few loops that gain by working on it.
  const Cells& cells() const { return cells_; }
  int scale() const { return scale_; }

 private:
  friend class Packer;

  template <class Integer>
  void adopt(std::vector<Integer> integers);

  Cells cells_;
  std::size_t size_ = 0;
  std::size_t missingCount_ = 0;
  int scale_ = 0;
};

}  // namespace tw
