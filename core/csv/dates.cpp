#include "csv/dates.hpp"

#include <span>
#include <tuple>
#include <utility>

#include "csv/cursor.hpp"
#include "csv/padded.hpp"
#include "table/packed.hpp"

namespace tw {
namespace {

constexpr std::array<std::string_view, 12> monthNames{"january",   "february", "march",    "april",
                                                      "may",       "june",     "july",     "august",
                                                      "september", "october",  "november", "december"};
constexpr std::array<std::string_view, 7> dayNames{"monday", "tuesday",  "wednesday", "thursday",
                                                   "friday", "saturday", "sunday"};

/// The place, from 1, of the name that `word` is or abbreviates; or 0.
int placeAmong(std::string_view word, std::span<const std::string_view> names) {
  const auto found = std::ranges::find_if(
      names, [&](std::string_view name) { return word.size() >= 3 && spells(word, name.substr(0, word.size())); });
  return found == names.end() ? 0 : static_cast<int>(found - names.begin()) + 1;
}

/// A number or a month's name.
struct Part {
  int value = 0;
  int digits = 0;

  bool isName() const { return digits == 0 && value > 0; }
  bool isShort() const { return digits == 1 || digits == 2; }
};

Part takeNumber(Cursor& cursor) {
  std::uint64_t value = 0;
  const int digits = cursor.takeDigits(value);
  return {.value = digits > 9 ? 0 : static_cast<int>(value), .digits = digits};
}

Part takePart(Cursor& cursor) {
  if (!isDigit(cursor.peek())) return {.value = placeAmong(cursor.takeLetters(), monthNames)};
  const Part number = takeNumber(cursor);
  if (isLetter(cursor.peek()))
    std::ignore = cursor.take("st") || cursor.take("nd") || cursor.take("rd") || cursor.take("th");
  return number;
}

/// The mark between two parts; a space where there are several or none.
char takeSeparator(Cursor& cursor) {
  char mark = cursor.peek();
  if ((mark != '-' && mark != '/' && mark != '.' && mark != ',') || !cursor.take(mark)) mark = ' ';
  while (cursor.take(' ')) mark = ' ';
  return mark;
}

void skipWeekday(Cursor& cursor) {
  Cursor after = cursor;
  if (!isLetter(cursor.peek()) || placeAmong(after.takeLetters(), dayNames) == 0) return;
  takeSeparator(after);
  cursor = after;
}

/// Eight bytes that are digits where `pattern` has zeros, and else as in it. Each byte of the result is the number
/// that starts there, of two digits.
std::optional<std::uint64_t> digitPairs(const char* text, std::string_view pattern) {
  std::uint64_t headroom = 0;
  for (std::size_t at = 0; at < 8; ++at) headroom |= std::uint64_t{pattern[at] == '0' ? 0x76U : 0x7FU} << (8 * at);
  const std::uint64_t digits = wordAt(text) ^ wordAt(pattern.data());
  return areDigitBytes(digits, headroom) ? std::optional(digits * 10 + (digits >> 8U)) : std::nullopt;
}

int byteOf(std::uint64_t word, unsigned index) { return static_cast<int>(word >> (8 * index) & 0xFFU); }

/// A quick way through the commonest spelling, "2021-04-03".
bool takeIsoDay(Cursor& cursor, CivilTime& time) {
  constexpr std::size_t size = 10;
  const std::string_view text = cursor.rest();
  if (text.size() < size || (text.size() > size && isDigit(text[size]))) return false;
  const auto head = digitPairs(text.data(), "0000-00-");
  const auto tail = digitPairs(&text[2], "00-00-00");
  if (!head || !tail) return false;
  time = {.year = byteOf(*head, 0) * 100 + byteOf(*head, 2), .month = byteOf(*tail, 3), .day = byteOf(*tail, 6)};
  cursor = Cursor(text.substr(size));
  return true;
}

bool takeDay(Cursor& cursor, std::optional<DateOrder> order, CivilTime& time, WrittenDate& date) {
  skipWeekday(cursor);
  Part day = takePart(cursor);
  const char mark = takeSeparator(cursor);
  Part month = takePart(cursor);
  const char secondMark = takeSeparator(cursor);
  Part year = takeNumber(cursor);

  const bool named = day.isName() || month.isName();
  if (!named && (mark != secondMark || mark == ' ' || mark == ',')) return false;
  if (day.digits == 4) {
    std::swap(day, year);
  } else if (!named) {
    // "1.2.10" is a version.
    if (year.digits == 2 && mark == '.' && day.digits + month.digits < 4) return false;
    date.followsOrder = day.value != month.value;
    if (date.followsOrder && !order) return false;
    if (order == DateOrder::mdy) std::swap(day, month);
  } else if (day.isName()) {
    std::swap(day, month);
  }
  date.lacksCentury = year.digits == 2;
  const int century = year.value < 69 ? 2000 : 1900;
  time = {.year = year.value + (date.lacksCentury ? century : 0), .month = month.value, .day = day.value};
  return day.isShort() && (month.isShort() || month.isName()) && (year.digits == 4 || date.lacksCentury);
}

/// Digits past the microsecond must be zeros, or they would be lost.
bool takeFraction(Cursor& cursor, CivilTime& time) {
  const auto [value, digits] = takeNumber(cursor);
  if (digits == 0 || digits > 9) return false;
  const auto nanos = static_cast<unsigned>(value * powersOfTen[9 - digits]);
  time.microsecond = static_cast<int>(nanos / 1000);
  return nanos % 1000 == 0;
}

bool takeHalfOfDay(Cursor& cursor, CivilTime& time) {
  if (cursor.rest().size() < 2) return true;
  Cursor after = cursor;
  after.take(' ');
  const std::string_view word = after.takeLetters();
  if (!spells(word, "am") && !spells(word, "pm")) return true;
  cursor = after;
  const bool onTheDial = time.hour <= 12;
  time.hour = time.hour % 12 + (spells(word, "pm") ? 12 : 0);
  return onTheDial;
}

/// The seconds have been taken.
bool takeRestOfClock(Cursor& cursor, CivilTime& time) {
  if ((cursor.take('.') || cursor.take(',')) && !takeFraction(cursor, time)) return false;
  return takeHalfOfDay(cursor, time);
}

bool takeClock(Cursor& cursor, CivilTime& time) {
  const std::string_view text = cursor.rest();
  if (const auto pairs = text.size() >= 8 ? digitPairs(text.data(), "00:00:00") : std::nullopt) {
    time.hour = byteOf(*pairs, 0);
    time.minute = byteOf(*pairs, 3);
    time.second = byteOf(*pairs, 6);
    cursor = Cursor(text.substr(8));
    return takeRestOfClock(cursor, time);
  }
  const Part hour = takeNumber(cursor);
  if (!hour.isShort() || !cursor.take(':')) return false;
  const Part minute = takeNumber(cursor);
  time.hour = hour.value;
  time.minute = minute.value;
  if (minute.digits != 2) return false;
  if (!cursor.take(':')) return takeHalfOfDay(cursor, time);
  const Part second = takeNumber(cursor);
  time.second = second.value;
  return second.digits == 2 && takeRestOfClock(cursor, time);
}

/// Minutes east of UTC, where the rest of the text says so.
std::optional<int> offsetOf(Cursor cursor) {
  cursor.take(' ');
  if ((cursor.take('Z') || cursor.take('z') || cursor.take("UTC") || cursor.take("GMT")) && cursor.atEnd()) return 0;
  const bool west = cursor.take('-');
  if (!west && !cursor.take('+')) return std::nullopt;
  Part hours = takeNumber(cursor);
  Part minutes{.digits = 2};
  if (hours.digits == 4) {
    minutes.value = hours.value % 100;
    hours = {.value = hours.value / 100, .digits = 2};
  } else if (cursor.take(':')) {
    minutes = takeNumber(cursor);
  }
  if (!cursor.atEnd() || !hours.isShort() || minutes.digits != 2 || hours.value > 23 || minutes.value > 59) {
    return std::nullopt;
  }
  return (hours.value * 60 + minutes.value) * (west ? -1 : 1);
}

}  // namespace

std::optional<WrittenDate> parseDate(std::string_view text, std::optional<DateOrder> order) {
  Cursor cursor(withoutPadding(text));
  CivilTime time;
  WrittenDate date;
  if (!takeIsoDay(cursor, time) && !takeDay(cursor, order, time, date)) return std::nullopt;
  if (!cursor.atEnd()) {
    if (!cursor.take('T') && takeSeparator(cursor) != ' ') return std::nullopt;
    if (!takeClock(cursor, time)) return std::nullopt;
    date.kind = cursor.atEnd() ? DateKind::local : DateKind::instant;
  }
  const std::optional<int> offset = date.kind == DateKind::instant ? offsetOf(cursor) : 0;
  if (!offset || !time.exists()) return std::nullopt;
  date.moment = {Moment::at(time).micros, *offset};
  return date;
}

}  // namespace tw
