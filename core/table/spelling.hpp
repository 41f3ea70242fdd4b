// Numbers and dates as text. Each function writes at `out`, which has room for `longestSpelling` bytes, and returns
// the end of what it wrote.
#pragma once

#include <cstddef>

#include "table/moment.hpp"

namespace tw {

inline constexpr std::size_t longestSpelling = 48;

/// The shortest digits that read back as `value`.
char* spellShortest(char* out, double value);

/// `value`, which has at most 15 digits, with exactly `decimals` (up to 22) of them after the point.
char* spellFixed(char* out, double value, int decimals);

/// ISO 8601: "2021-04-03", "2021-04-03T18:00:00.250", "2021-04-03T18:00:00+02:00".
char* spellMoment(char* out, Moment moment, DateKind kind);

}  // namespace tw
