#pragma once

#include <cstdint>

namespace tw {

/// Turns each byte of `digitBytes` into its character.
inline constexpr std::uint64_t zeroCharacters = 0x3030'3030'3030'3030;

/// The eight decimal digits of `value`, a byte each and the first lowest. It halves them three times, in all lanes at
/// once, dividing by multiplication.
constexpr std::uint64_t digitBytes(std::uint32_t value) {
  const std::uint64_t fours = value / 10'000 | std::uint64_t{value % 10'000} << 32U;
  const std::uint64_t hundreds = (fours * 10'486) >> 20U & 0x0000'007F'0000'007F;
  const std::uint64_t pairs = hundreds | (fours - hundreds * 100) << 16U;
  const std::uint64_t tens = (pairs * 103) >> 10U & 0x000F'000F'000F'000F;
  return tens | (pairs - tens * 10) << 8U;
}

/// The inverse of `digitBytes`. Neighbouring digits, then pairs, then fours are joined by one multiplication each.
constexpr std::uint32_t valueOfDigitBytes(std::uint64_t digits) {
  const std::uint64_t pairs = (digits * (10 << 8U | 1)) >> 8U & 0x00FF'00FF'00FF'00FF;
  const std::uint64_t fours = (pairs * (100 << 16U | 1)) >> 16U & 0x0000'FFFF'0000'FFFF;
  return static_cast<std::uint32_t>((fours * (10'000ULL << 32U | 1)) >> 32U);
}

/// Added to a byte above 9, it sets the top bit.
inline constexpr std::uint64_t digitHeadroom = 0x7676'7676'7676'7676;

/// Whether no byte has its top bit set, before or after `headroom` is added.
constexpr bool areDigitBytes(std::uint64_t bytes, std::uint64_t headroom = digitHeadroom) {
  return (((bytes + headroom) | bytes) & 0x8080'8080'8080'8080) == 0;
}

}  // namespace tw
