#include "formula/date_parts.hpp"

namespace tw {
namespace {

int dayOfYear(Moment moment) {
  return static_cast<int>(moment.days() - Moment::at({.year = moment.civil().year}).days()) + 1;
}

int partAt(Moment moment, DatePart part) {
  if (part == DatePart::weekday) return moment.weekday();
  if (part == DatePart::dayOfYear) return dayOfYear(moment);
  // A week belongs to the year of its Thursday.
  if (part == DatePart::week) return (dayOfYear({moment.micros + (4 - moment.weekday()) * microsPerDay}) + 6) / 7;
  const CivilTime time = moment.civil();
  switch (part) {
    case DatePart::year:
      return time.year;
    case DatePart::quarter:
      return (time.month + 2) / 3;
    case DatePart::month:
      return time.month;
    case DatePart::day:
      return time.day;
    case DatePart::hour:
      return time.hour;
    case DatePart::minute:
      return time.minute;
    default:
      return time.second;
  }
}

}  // namespace

Column partOf(const Column& dates, DatePart part) {
  return dates.mapNumbers([&](std::size_t first, std::span<double> values) {
    for (std::size_t i = 0; i < values.size(); ++i) {
      if (!isMissing(values[i])) values[i] = partAt(dates.moment(first + i), part);
    }
  });
}

}  // namespace tw
