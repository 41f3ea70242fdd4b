#include "table/moment.hpp"

#include <chrono>

namespace tw {
namespace {

namespace chrono = std::chrono;

chrono::year_month_day dateOf(const CivilTime& time) { return chrono::year(time.year) / time.month / time.day; }

chrono::sys_days dayOf(const Moment& moment) { return chrono::sys_days(chrono::days(moment.days())); }

bool within(int value, int least, int most) { return value >= least && value <= most; }

}  // namespace

bool CivilTime::exists() const {
  return within(year, 0, 9999) && within(month, 1, 12) && within(day, 1, 31) && dateOf(*this).ok() &&
         within(hour, 0, 23) && within(minute, 0, 59) && within(second, 0, 59) && within(microsecond, 0, 999'999);
}

Moment Moment::at(const CivilTime& time, int offsetMinutes) {
  const std::int64_t days = chrono::sys_days(dateOf(time)).time_since_epoch().count();
  const std::int64_t seconds = days * secondsPerDay + time.hour * 3600 + time.minute * 60 + time.second;
  return {.micros = seconds * microsPerSecond + time.microsecond, .offsetMinutes = offsetMinutes};
}

std::int64_t Moment::days() const { return chrono::floor<chrono::days>(chrono::microseconds(micros)).count(); }

CivilTime Moment::civil() const {
  const chrono::year_month_day date(dayOf(*this));
  const std::int64_t sinceMidnight = micros - days() * microsPerDay;
  const auto seconds = static_cast<int>(sinceMidnight / microsPerSecond);
  return {.year = static_cast<int>(date.year()),
          .month = static_cast<int>(static_cast<unsigned>(date.month())),
          .day = static_cast<int>(static_cast<unsigned>(date.day())),
          .hour = seconds / 3600,
          .minute = seconds / 60 % 60,
          .second = seconds % 60,
          .microsecond = static_cast<int>(sinceMidnight % microsPerSecond)};
}

int Moment::weekday() const { return static_cast<int>(chrono::weekday(dayOf(*this)).iso_encoding()); }

}  // namespace tw
