#include "csv/date_format.hpp"

#include <array>
#include <utility>

#include "base/error.hpp"
#include "csv/cursor.hpp"

namespace tw {
namespace {

constexpr std::string_view knownFields = "YymdbBaAHIMSfpz%";

std::string withPercentFields(std::string_view format) {
  constexpr auto words = std::to_array<std::pair<std::string_view, std::string_view>>(
      {{"YYYY", "%Y"}, {"yyyy", "%Y"}, {"YY", "%y"}, {"yy", "%y"},  {"MMMM", "%b"}, {"MMM", "%b"}, {"MM", "%m"},
       {"M", "%m"},    {"DD", "%d"},   {"dd", "%d"}, {"D", "%d"},   {"d", "%d"},    {"HH", "%H"},  {"H", "%H"},
       {"hh", "%H"},   {"h", "%H"},    {"ss", "%S"}, {"SSS", "%f"}, {"A", "%p"},    {"a", "%p"},   {"Z", "%z"}});
  std::string pattern;
  for (Cursor cursor(format); !cursor.atEnd();) {
    // Spreadsheets write both months and minutes as "mm". Minutes follow an hour.
    const bool afterHour = pattern.rfind('%') != std::string::npos && pattern.substr(pattern.rfind('%'), 2) == "%H";
    if (cursor.take("mm") || (afterHour && cursor.take("MM"))) {
      pattern += afterHour ? "%M" : "%m";
      continue;
    }
    const auto word = std::ranges::find_if(words, [&](const auto& each) { return cursor.take(each.first); });
    if (word != words.end()) {
      pattern += word->second;
    } else {
      pattern += cursor.peek();
      cursor.take(cursor.peek());
    }
  }
  return pattern;
}

/// The parts of a date as they are written. `parseDate` gives them their meaning.
struct Parts {
  std::string_view year = {};
  std::string_view month = "1";
  std::string_view day = "1";
  std::string_view hour = {};
  std::string_view minute = "00";
  std::string_view second = "00";
  std::string_view fraction = "0";
  std::string_view halfOfDay = {};
  std::string_view offset = {};

  std::string text() const {
    const std::string date = say("{:0>2}/{:0>2}/{}", day, month, year);
    return hour.empty() ? date
                        : say("{} {}:{:0>2}:{:0>2}.{}{}{}", date, hour, minute, second, fraction, halfOfDay, offset);
  }
};

std::string_view takeRun(Cursor& cursor, std::string_view characters, std::size_t most) {
  const std::string_view run = cursor.rest().substr(0, std::min(most, cursor.rest().find_first_not_of(characters)));
  cursor.take(run);
  return run;
}

bool takeField(Cursor& cursor, char field, Parts& parts) {
  const auto digits = [&](std::string_view& part, std::size_t most) {
    return !(part = takeRun(cursor, "0123456789", most)).empty();
  };
  switch (field) {
    case 'Y':
      return digits(parts.year, 4) && parts.year.size() == 4;
    case 'y':
      return digits(parts.year, 2);
    case 'm':
      return digits(parts.month, 2);
    case 'd':
      return digits(parts.day, 2);
    case 'H':
    case 'I':
      return digits(parts.hour, 2);
    case 'M':
      return digits(parts.minute, 2);
    case 'S':
      return digits(parts.second, 2);
    case 'f':
      return digits(parts.fraction, 9);
    case 'b':
    case 'B':
      return !(parts.month = cursor.takeLetters()).empty();
    case 'p':
      return !(parts.halfOfDay = cursor.takeLetters()).empty();
    case 'z':
      return !(parts.offset = takeRun(cursor, "Z+-:0123456789", 6)).empty();
    case '%':
      return cursor.take('%');
    default:  // The name of a weekday, which adds nothing.
      return !cursor.takeLetters().empty();
  }
}

}  // namespace

DateFormat::DateFormat(std::string_view format)
    : pattern_(format.find('%') == std::string_view::npos ? withPercentFields(format) : format) {
  bool sound = true;
  bool hasYear = false;
  for (std::size_t at = pattern_.find('%'); at != std::string::npos; at = pattern_.find('%', at + 2)) {
    const char field = pattern_[at + 1];
    sound = sound && knownFields.find(field) != std::string_view::npos;
    hasYear = hasYear || field == 'Y' || field == 'y';
  }
  if (sound && hasYear) return;
  fail(Fault::badOption,
       "the format {} {}. Write it as \"%d/%m/%Y %H:%M\" or \"DD/MM/YYYY HH:mm\"; the fields are %Y %y %m %b %d %a %H "
       "%I %M %S %f %p and %z.",
       inQuotes(format), sound ? "has no year" : "has an unknown field");
}

std::optional<WrittenDate> DateFormat::parse(std::string_view text) const {
  Cursor cursor(withoutPadding(text));
  Parts parts;
  for (std::size_t at = 0; at < pattern_.size(); ++at) {
    if (!(pattern_[at] == '%' ? takeField(cursor, pattern_[++at], parts) : cursor.take(pattern_[at]))) {
      return std::nullopt;
    }
  }
  return cursor.atEnd() ? parseDate(parts.text(), DateOrder::dmy) : std::nullopt;
}

}  // namespace tw
