#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace tw {

/// What a date column holds: days, times with no zone, or times with their offset from UTC.
enum class DateKind : std::uint8_t { day, local, instant };

constexpr auto namesOf(DateKind) { return std::to_array<std::string_view>({"day", "local", "instant"}); }

inline constexpr std::int64_t microsPerSecond = 1'000'000;
inline constexpr std::int64_t secondsPerDay = 86'400;
inline constexpr std::int64_t microsPerDay = secondsPerDay * microsPerSecond;

/// A time's parts, as written.
struct CivilTime {
  int year = 1970;
  int month = 1;
  int day = 1;
  int hour = 0;
  int minute = 0;
  int second = 0;
  int microsecond = 0;

  /// Whether the calendar and the clock have such a time, in the years 0 to 9999.
  bool exists() const;
};

/// A cell of a date column.
struct Moment {
  std::int64_t micros = 0;  ///< The time as written, since 1970-01-01T00:00.
  int offsetMinutes = 0;    ///< East of UTC; zero but for instants.

  static Moment at(const CivilTime& time, int offsetMinutes = 0);

  CivilTime civil() const;

  /// Days since 1970-01-01, as written.
  std::int64_t days() const;

  /// Monday is 1 and Sunday 7, as in ISO 8601.
  int weekday() const;

  /// What moments are compared by.
  std::int64_t utcMicros() const { return micros - microsPerSecond * 60 * offsetMinutes; }
};

}  // namespace tw
