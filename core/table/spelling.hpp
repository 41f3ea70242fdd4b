// Numbers and dates as text. Each function writes at `out`, which has room for `longestSpelling` bytes, and returns
// the end of what it wrote.
#pragma once

#include <cstddef>
#include <cstdint>

#include "table/moment.hpp"

namespace tw {

inline constexpr std::size_t longestSpelling = 64;

/// `digits`, which has at most 17, with the last `decimals` (up to 23) of them after the point.
char* spellDecimal(char* out, std::int64_t digits, int decimals);

/// The shortest digits that read back as `value`, laid out as JavaScript does.
char* spellShortest(char* out, double value);

/// A number as `digits` times 10 to the `exponent`.
struct Decimal {
  std::int64_t digits = 0;
  int exponent = 0;
};

// The two halves of that. The first has branches that cannot be predicted, so for many values it is quicker to do it
// for all of them before the second.
Decimal shortestDecimal(double value);
char* spellShortest(char* out, double value, const Decimal& decimal);

/// `value`, which has at most 15 digits, with exactly `decimals` (up to 22) of them after the point.
char* spellFixed(char* out, double value, int decimals);

/// ISO 8601: "2021-04-03", "2021-04-03T18:00:00.250", "2021-04-03T18:00:00+02:00".
char* spellMoment(char* out, Moment moment, DateKind kind);

}  // namespace tw
