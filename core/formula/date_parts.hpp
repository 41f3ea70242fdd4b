#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "table/column.hpp"

namespace tw {

enum class DatePart : std::uint8_t { year, quarter, month, week, day, dayOfYear, weekday, hour, minute, second };

constexpr auto namesOf(DatePart) {
  return std::to_array<std::string_view>(
      {"year", "quarter", "month", "week", "day", "dayOfYear", "weekday", "hour", "minute", "second"});
}

/// Of the time as written. Weeks and weekdays are those of ISO 8601: Monday is 1.
Column partOf(const Column& dates, DatePart part);

}  // namespace tw
