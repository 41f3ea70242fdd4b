#include "table/spelling.hpp"

#include <fmt/compile.h>

#include <cmath>
#include <cstdint>

#include "table/packed.hpp"

namespace tw {
namespace {

char* spellDigits(char* out, std::uint64_t value, int width) {
  for (int i = width - 1; i >= 0; --i, value /= 10) out[i] = static_cast<char>('0' + value % 10);
  return out + width;
}

char* spellPart(char* out, char mark, int value, int width = 2) {
  *out = mark;
  return spellDigits(out + 1, value, width);
}

}  // namespace

char* spellShortest(char* out, double value) { return fmt::format_to(out, FMT_COMPILE("{}"), value + 0.0); }

char* spellFixed(char* out, double value, int decimals) {
  if (value < 0) *out++ = '-';
  const auto digits = static_cast<std::uint64_t>(std::nearbyint(std::abs(value) * powersOfTen[decimals]));
  out = fmt::format_to(out, FMT_COMPILE("{}"), static_cast<std::uint64_t>(std::abs(value)));
  if (decimals == 0) return out;
  *out = '.';
  return spellDigits(out + 1, digits, decimals);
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
