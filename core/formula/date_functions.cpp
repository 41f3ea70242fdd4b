#include <algorithm>
#include <array>
#include <cmath>

#include "csv/convert.hpp"
#include "formula/date_parts.hpp"
#include "formula/functions.hpp"

namespace tw {
namespace {

using Date = std::optional<Moment>;

constexpr std::string_view noSuchDate = "a date that does not exist";

/// More days or months than the calendar has, and few enough to compute with.
constexpr double farthest = 4e6;

Column datesByRow(Arguments arguments, DateKind kind, FunctionRef<Date(Row)> compute) {
  std::vector<Date> dates(arguments[0].size());
  for (Row row = 0; row < dates.size(); ++row) {
    if (!anyMissingAt(arguments, row)) dates[row] = compute(row);
  }
  return Column::ofMoments(dates, kind);
}

template <DatePart part>
constexpr Function partFunction() {
  return {namesOf(part)[static_cast<std::size_t>(part)], "d", [](Arguments date) { return partOf(date[0], part); }};
}

Column daysApart(const Column& from, const Column& to) {
  const bool instants = from.dateKind() == DateKind::instant && to.dateKind() == DateKind::instant;
  const auto time = [&](Moment moment) { return instants ? moment.utcMicros() : moment.micros; };
  return Column::ofNumbers(numbersByRow(std::array{from, to}, [&](Row row) {
    return static_cast<double>(time(to.moment(row)) - time(from.moment(row))) / microsPerDay;
  }));
}

/// A column of days stays one, so it moves by whole days.
template <int direction>
Column daysLater(Arguments arguments) {
  const DateKind kind = arguments[0].dateKind();
  return datesByRow(arguments, kind, [&](Row row) -> Date {
    constexpr std::int64_t firstDay = -719'528;  // 0000-01-01
    constexpr std::int64_t lastDay = 2'932'896;  // 9999-12-31
    const double days = direction * std::clamp(arguments[1].number(row), -farthest, farthest);
    const double whole = std::trunc(days);
    Moment moment = arguments[0].moment(row);
    moment.micros += static_cast<std::int64_t>(whole) * microsPerDay;
    if (kind != DateKind::day) moment.micros += std::llround((days - whole) * microsPerDay);
    return moment.days() >= firstDay && moment.days() <= lastDay ? Date(moment) : std::nullopt;
  });
}

int wholeAt(const Column& numbers, Row row) {
  return static_cast<int>(std::clamp(numbers.number(row), -farthest, farthest));
}

/// A day that the new month lacks becomes its last.
Column monthsLater(Arguments arguments) {
  return datesByRow(arguments, arguments[0].dateKind(), [&](Row row) -> Date {
    const Moment moment = arguments[0].moment(row);
    CivilTime time = moment.civil();
    const int months = time.year * 12 + time.month - 1 + wholeAt(arguments[1], row);
    time.year = months / 12;
    time.month = months % 12 + 1;
    while (time.day > 28 && !time.exists()) --time.day;
    return months >= 0 && time.exists() ? Date(Moment::at(time, moment.offsetMinutes)) : std::nullopt;
  });
}

Column fromParts(Arguments parts) {
  return datesByRow(parts, DateKind::day, [&](Row row) -> Date {
    const CivilTime time{
        .year = wholeAt(parts[0], row), .month = wholeAt(parts[1], row), .day = wholeAt(parts[2], row)};
    return time.exists() ? Date(Moment::at(time)) : std::nullopt;
  });
}

Column dayAlone(Arguments date) {
  return datesByRow(date, DateKind::day, [&](Row row) { return Date({date[0].moment(row).days() * microsPerDay}); });
}

constexpr auto functions = std::to_array<Function>({
    {"+", "dn", daysLater<1>, noSuchDate},
    {"-", "dn", daysLater<-1>, noSuchDate},
    {"-", "dd", [](Arguments dates) { return daysApart(dates[1], dates[0]); }},
    {"daysBetween", "dd", [](Arguments dates) { return daysApart(dates[0], dates[1]); }},
    {"addDays", "dn", daysLater<1>, noSuchDate},
    {"addMonths", "dn", monthsLater, noSuchDate},
    {"date", "nnn", fromParts, noSuchDate},
    {"date", "t", [](Arguments text) { return convertLosslessly(text[0], ColumnType::date).cells; },
     "text that is not an ISO date"},
    {"date", "d", dayAlone},
    partFunction<DatePart::year>(),
    partFunction<DatePart::quarter>(),
    partFunction<DatePart::month>(),
    partFunction<DatePart::week>(),
    partFunction<DatePart::day>(),
    partFunction<DatePart::dayOfYear>(),
    partFunction<DatePart::weekday>(),
    partFunction<DatePart::hour>(),
    partFunction<DatePart::minute>(),
    partFunction<DatePart::second>(),
});

}  // namespace

std::span<const Function> dateFunctions() { return functions; }

}  // namespace tw
