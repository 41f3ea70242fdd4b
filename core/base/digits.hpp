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

}  // namespace tw
