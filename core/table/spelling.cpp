#include "table/spelling.hpp"

// So that Dragonbox is compiled here, for speed. The rest of fmt is compiled for size.
#define FMT_HEADER_ONLY
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstring>

#include "base/digits.hpp"
#include "table/packed.hpp"

namespace tw {
namespace {

void storeWord(char* out, std::uint64_t digits) {
  digits |= zeroCharacters;
  std::memcpy(out, &digits, sizeof digits);
}

char* spellDigits(char* out, unsigned value, int width) {
  storeWord(out, width == 2 ? value / 10 | value % 10 << 8U : digitBytes(value) >> (64 - 8 * width));
  return out + width;
}

char* spellPart(char* out, char mark, int value, int width = 2) {
  *out = mark;
  return spellDigits(out + 1, value, width);
}

constexpr auto wholePowers = [] {
  std::array<std::uint64_t, 19> powers{1};
  for (std::size_t exponent = 1; exponent < powers.size(); ++exponent) powers[exponent] = powers[exponent - 1] * 10;
  return powers;
}();

int digitCount(std::uint64_t value) {
  const int guess = static_cast<int>(std::bit_width(value)) * 1233 >> 12;  // 1233 / 4096 is just under log10(2).
  return guess + (value >= wholePowers[guess] ? 1 : 0);
}

/// Writes 17 digits, and returns the first eight as `digitBytes` has them.
std::uint64_t spellSeventeen(char* out, std::uint64_t value) {
  constexpr std::uint32_t eightDigits = 100'000'000;
  const auto upper = static_cast<std::uint32_t>(value / eightDigits);
  const std::uint32_t top = upper / eightDigits;
  const std::uint64_t middle = digitBytes(upper - top * eightDigits);
  *out = static_cast<char>('0' + top);
  storeWord(out + 1, middle);
  storeWord(out + 9, digitBytes(static_cast<std::uint32_t>(value) - upper * eightDigits));
  return top | middle << 8U;
}

char* spellExponential(char* out, std::int64_t digits, int exponent) {
  const int count = digitCount(std::abs(digits));
  out = spellDecimal(out, digits, count - 1);
  exponent += count - 1;
  *out++ = 'e';
  if (exponent > 0) *out++ = '+';
  return spellDecimal(out, exponent, 0);
}

}  // namespace

char* spellDecimal(char* out, std::int64_t digits, int decimals) {
  *out = '-';
  out += digits < 0 ? 1 : 0;
  const std::uint64_t magnitude = std::abs(digits);
  const int count = digitCount(magnitude);
  const int whole = std::max(count - decimals, 1);
  const int zeros = whole + decimals - count;
  // The digits are written one place late, after their leading zeros, and then those before the point move back.
  std::memset(out + 1, '0', 24);
  const std::uint64_t first = spellSeventeen(out + 1 + zeros, magnitude * wholePowers[17 - count]);
  if (whole < 8 && zeros < 8) {
    // In registers, since loading what was just stored in other pieces stalls the processor.
    const std::uint64_t text = first << (8 * zeros);
    const std::uint64_t point = std::uint64_t{1} << (8 * whole);
    storeWord(out, (text & (point - 1)) | (text & (0 - point)) << 8U);
  } else {
    std::copy_n(out + 1, whole, out);
  }
  out[whole] = '.';
  return out + whole + (decimals > 0 ? decimals + 1 : 0);
}

[[gnu::flatten]] Decimal shortestDecimal(double value) {
  const auto [significand, exponent] = fmt::detail::dragonbox::to_decimal(std::abs(value));
  return {static_cast<std::int64_t>(significand) * (value < 0 ? -1 : 1), exponent};
}

char* spellShortest(char* out, double value) { return spellShortest(out, value, shortestDecimal(value)); }

char* spellShortest(char* out, double value, const Decimal& decimal) {
  const double magnitude = std::abs(value);
  const auto [digits, exponent] = decimal;
  // The limits of ECMAScript's Number::toString.
  if ((magnitude < 1e-6 && digits != 0) || magnitude >= 1e21) return spellExponential(out, digits, exponent);
  if (exponent <= 0) return spellDecimal(out, digits, -exponent);
  out = spellDecimal(out, digits, 0);
  std::memset(out, '0', 24);
  return out + exponent;
}

char* spellFixed(char* out, double value, int decimals) {
  return spellDecimal(out, static_cast<std::int64_t>(std::nearbyint(value * powersOfTen[decimals])), decimals);
}

char* spellMoment(char* out, Moment moment, DateKind kind) {
  const CivilTime time = moment.civil();
  out = spellPart(spellPart(spellDigits(out, time.year, 4), '-', time.month), '-', time.day);
  if (kind == DateKind::day) return out;
  out = spellPart(spellPart(spellPart(out, 'T', time.hour), ':', time.minute), ':', time.second);
  if (time.microsecond % 1000 != 0) {
    out = spellPart(out, '.', time.microsecond, 6);
  } else if (time.microsecond != 0) {
    out = spellPart(out, '.', time.microsecond / 1000, 3);
  }
  if (kind == DateKind::local) return out;
  if (moment.offsetMinutes == 0) {
    *out = 'Z';
    return out + 1;
  }
  const int offset = std::abs(moment.offsetMinutes);
  return spellPart(spellPart(out, moment.offsetMinutes < 0 ? '-' : '+', offset / 60), ':', offset % 60);
}

}  // namespace tw
