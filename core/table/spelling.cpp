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
  // All 24 places are spelt, and then copied to each side of the point: that takes no branch and no long division.
  constexpr int places = 24;
  constexpr std::uint32_t eightDigits = 100'000'000;
  const std::uint64_t magnitude = std::abs(digits);
  const auto upper = static_cast<std::uint32_t>(magnitude / eightDigits);
  std::array<char, 2 * places> text;
  storeWord(&text[0], std::uint64_t{upper / eightDigits} << 56U);
  storeWord(&text[8], digitBytes(upper % eightDigits));
  storeWord(&text[16], digitBytes(magnitude - std::uint64_t{upper} * eightDigits));
  const int whole = std::max(digitCount(magnitude) - decimals, 1);
  std::memcpy(out, &text[places - decimals - whole], places);
  out[whole] = '.';
  std::memcpy(out + whole + 1, &text[places - decimals], places);
  return out + whole + (decimals > 0 ? decimals + 1 : 0);
}

char* spellShortest(char* out, double value) {
  const double magnitude = std::abs(value);
  if (magnitude == 0) return spellDecimal(out, 0, 0);
  const auto [significand, exponent] = fmt::detail::dragonbox::to_decimal(magnitude);
  const std::int64_t digits = static_cast<std::int64_t>(significand) * (value < 0 ? -1 : 1);
  // The limits of ECMAScript's Number::toString.
  if (magnitude < 1e-6 || magnitude >= 1e21) return spellExponential(out, digits, exponent);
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
