#include "table/spelling.hpp"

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

char* spellDigits(char* out, unsigned value, int width) {
  for (int i = width - 1; i >= 0; --i, value /= 10) out[i] = static_cast<char>('0' + value % 10);
  return out + width;
}

char* spellPart(char* out, char mark, int value, int width = 2) {
  *out = mark;
  return spellDigits(out + 1, value, width);
}

char* spellExponential(char* out, std::int64_t digits, int exponent) {
  int count = 1;
  for (std::int64_t rest = digits / 10; rest != 0; rest /= 10) ++count;
  out = spellDecimal(out, digits, count - 1);
  exponent += count - 1;
  *out++ = 'e';
  if (exponent > 0) *out++ = '+';
  return spellDecimal(out, exponent, 0);
}

}  // namespace

char* spellDecimal(char* out, std::int64_t digits, int decimals) {
  constexpr std::uint64_t eightDigits = 100'000'000;
  constexpr int width = 24;
  *out = '-';
  out += digits < 0 ? 1 : 0;
  const std::uint64_t magnitude = std::abs(digits);
  const std::uint64_t upper = magnitude / eightDigits;
  const std::uint64_t top = (upper / eightDigits) << 56U;
  const std::uint64_t middle = digitBytes(upper % eightDigits);
  const std::uint64_t bottom = digitBytes(magnitude % eightDigits);
  const int zeroBits = top != 0 ? 56 : 64 + std::countr_zero(middle) + (middle == 0 ? std::countr_zero(bottom) : 0);
  const int first = std::min(zeroBits / 8, width - 1 - decimals);
  // Copies of a fixed length are a few moves; the rest of the array is there for them to read.
  const std::array<std::uint64_t, 6> text{top | zeroCharacters, middle | zeroCharacters, bottom | zeroCharacters};
  const char* const characters = reinterpret_cast<const char*>(text.data());
  std::memcpy(out, characters + first, width);
  out += width - decimals - first;
  *out = '.';
  std::memcpy(out + 1, characters + width - decimals, width);
  return out + decimals + (decimals > 0 ? 1 : 0);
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
