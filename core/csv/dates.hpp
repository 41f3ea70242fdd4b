// Dates and times as people write them, whatever the machine's locale and zone.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "table/moment.hpp"

namespace tw {

enum class DateOrder : std::uint8_t { dmy, mdy };

constexpr auto namesOf(DateOrder) { return std::to_array<std::string_view>({"dmy", "mdy"}); }

struct WrittenDate {
  Moment moment;
  DateKind kind = DateKind::day;
  /// Its day and month are different numbers before the year, so that it was read by the order given.
  bool followsOrder = false;
  /// Its year has two digits, and was taken to lie in 1969 to 2068, as POSIX has it.
  bool lacksCentury = false;
};

/// "2021-04-03", "2021/4/3", "03/04/2021", "3.4.2021", "3 Apr 2021", "Sat, April 3rd, 2021"; each with or without
/// a time, such as "18:00" or "6:00:05.25 pm"; and that with or without "Z", "UTC" or "+02:00".
/// With no `order`, a date that would need one is not taken.
std::optional<WrittenDate> parseDate(std::string_view text, std::optional<DateOrder> order = std::nullopt);

}  // namespace tw
