// Values such as -200, 9999-12-31 and "n.a." that stand for none.
#include <algorithm>
#include <cmath>
#include <map>

#include "advice/checks.hpp"
#include "advice/extreme.hpp"
#include "base/characters.hpp"
#include "steps/values/matching.hpp"
#include "table/literal.hpp"
#include "table/splice.hpp"

namespace tw {
namespace {

/// 99, 9999, 999.9, 9998 or 888: the codes of surveys and instruments.
bool isRepeatedDigit(double value) {
  std::string digits = Literal{std::abs(value)}.text();
  if (digits.find('.') == 1) return false;
  std::erase(digits, '.');
  if (digits.starts_with("999") && (digits.back() == '8' || digits.back() == '7')) digits.back() = '9';
  const bool same = digits.find_first_not_of(digits[0]) == std::string::npos;
  return same && (digits[0] == '9' ? digits.size() >= 2 || value < 0 : digits[0] >= '7' && digits.size() >= 3);
}

bool looksLikeCode(double value) {
  // -999.25 is the null of well logs, and the others are the ends of 16 and 32 bits.
  constexpr std::array known{-999.25, -32'768.0, 32'767.0, 65'535.0, -2'147'483'648.0, 2'147'483'647.0};
  if (isMissing(value)) return false;
  if (isRepeatedDigit(value) || value == -1 || std::ranges::count(known, value) > 0) return true;
  return value <= -100 && Literal{-value}.text().find_first_not_of('0', 1) == std::string::npos;
}

bool standsApart(const Extreme& extreme, std::size_t distinct) {
  const auto [value, count, row, least, most, leastCount] = extreme;
  const double range = extreme.range();
  if (!(range > 0)) return false;
  const double gap = extreme.gap();
  if (value > 0) {
    // Beside prices of 49 and 199, 999 is another.
    if (std::fmod(most, 10) == 9 && distinct < 10 && most > 10) return false;
    return gap > range * (value < 100 && count == 1 ? 3 : value < 100 ? 1.5 : 1);
  }
  const bool sure = count > 1 || isRepeatedDigit(value);
  if (least < 0) return sure && gap > range;
  if (value <= -99) return sure || gap > range;
  // A small negative value must break the run of the others: -1, 0, 1 is a scale, and -1 degrees is a cold day.
  const double spacing = std::max(1.0, range / static_cast<double>(distinct));
  return distinct >= 5 && (gap > 4 * spacing || (distinct >= 10 && count >= 10 && count > 5 * leastCount));
}

/// A sentinel in one column.
struct Sighting {
  Literal value;
  std::string context = {};  ///< Follows its count in the message.
};

std::optional<Sighting> numberSentinel(const Subject& subject) {
  for (const double value : {subject.moments.min, subject.moments.max}) {
    if (!looksLikeCode(value)) continue;
    Extreme extreme(subject.cells, value);
    if (!standsApart(extreme, subject.counts.size())) {
      // Codes come in families, such as 9998 and 9999, which hide each other.
      const double next = value < extreme.least ? extreme.least : extreme.most;
      const double other = value < extreme.least ? extreme.most : extreme.least;
      const double sibling = isRepeatedDigit(next) && std::abs(next) > 900 ? next : other;
      if (!std::isfinite(sibling) || !isRepeatedDigit(sibling) || std::abs(sibling) < 99) continue;
      const auto hide = [&](std::size_t, std::span<double> cells) { std::ranges::replace(cells, sibling, missing); };
      extreme = Extreme(subject.cells.mapNumbers(hide), value);
      if (!standsApart(extreme, subject.counts.size())) continue;
    }
    return Sighting{{value}, say(", where the rest run from {} to {}", rounded(extreme.least), rounded(extreme.most))};
  }
  return std::nullopt;
}

std::optional<Sighting> dateSentinel(const Subject& subject) {
  // Where the calendars of databases, spreadsheets and Unix start, and what stands for "never".
  constexpr std::array<CivilTime, 9> known{{{1, 1, 1},
                                            {1753, 1, 1},
                                            {1899, 12, 30},
                                            {1899, 12, 31},
                                            {1900, 1, 1},
                                            {1970, 1, 1},
                                            {2099, 12, 31},
                                            {2999, 12, 31},
                                            {9999, 12, 31}}};
  constexpr double millisPerDay = 1000.0 * secondsPerDay;
  constexpr double leastGap = 10 * 365 * millisPerDay;
  for (const double value : {subject.moments.min, subject.moments.max}) {
    const auto isItsDay = [&](const CivilTime& day) {
      return static_cast<double>(Moment::at(day).days()) == std::floor(value / millisPerDay);
    };
    if (std::ranges::none_of(known, isItsDay)) continue;
    const Extreme extreme(subject.cells, value);
    if (extreme.range() > 0 && extreme.gap() > leastGap) return Sighting{Literal::of(subject.cells, extreme.row)};
  }
  return std::nullopt;
}

bool hasLetterOrDigit(std::string_view text) {
  return std::ranges::any_of(text, [](char c) { return isSmallLetter(inLowerCase(c)) || isDigit(c); });
}

/// "None" and "Unknown" are answers, "NA" is Namibia, and "Nan" is a name.
bool isPlaceholder(std::string_view label) {
  constexpr auto words = std::to_array<std::string_view>(
      {"n/a",     "n.a.",  "n.a", "#n/a", "<na>", "null", "(null)", "undefined", "missing", "not available", "(blank)",
       "#value!", "#ref!", "-",   "--",   "---",  "?",    "??",     "???",       "\u2013",  "\u2014"});
  label = withoutOuterSpaces(label);
  return label == "NaN" || label == "nan" || std::ranges::any_of(words, [&](std::string_view word) {
           return std::ranges::equal(label, word, {}, inLowerCase);
         });
}

std::optional<Sighting> textSentinel(const Subject& subject) {
  std::optional<std::string_view> found;
  std::size_t others = 0;
  bool signs = false;  // Beside "+", a "-" is an answer.
  for (Row row = 0; row < subject.values.size(); ++row) {
    const std::string_view label = subject.values.label(row);
    if (isPlaceholder(label)) {
      found = found.value_or(label);
    } else {
      ++others;
      signs = signs || (isAscii(label) && !hasLetterOrDigit(label));
    }
  }
  if (!found || others < 2 || (signs && !hasLetterOrDigit(*found))) return std::nullopt;
  return Sighting{{std::string(*found)}};
}

std::optional<Sighting> sentinelIn(const Subject& subject, const Review& review) {
  if (subject.type() == ColumnType::text) {
    return review.hasDone("impute.constant", subject.name) ? std::nullopt : textSentinel(subject);
  }
  if (subject.type() == ColumnType::date) return dateSentinel(subject);
  if (subject.type() != ColumnType::number || review.hasDone("scale.", subject.name)) return std::nullopt;
  const std::optional<Sighting> sighting = numberSentinel(subject);
  return sighting && !subject.isId(true) ? sighting : std::nullopt;
}

/// The columns that have one sentinel, and the evidence in each.
struct Sightings {
  Subjects subjects;
  std::map<const Subject*, std::string> evidence;
};

void report(Review& review, const std::string& code, const Sightings& sightings) {
  const Subjects& subjects = sightings.subjects;
  const std::string evidence =
      withEvidence(subjects, [&](const Subject& each) { return sightings.evidence.at(&each); });
  review.addMend({.code = "sentinel",
                  .severity = Severity::high,
                  .title = say("Treat {} as missing in {}", code, inBrief(subjects)),
                  .message = say("{} looks like a code for no value, which would distort every {}. It stands in {}.",
                                 code, subjects.front()->type() == ColumnType::text ? "count" : "average", evidence),
                  .steps = {{"values.markMissing", {}, say(R"("values": [{}])", code)}}},
                 subjects);
}

}  // namespace

void findSentinels(Review& review) {
  constexpr int mostCodesInAColumn = 6;
  std::map<std::string, Sightings> byCode;  // The code is JSON.
  for (Subject* subject : review.columns([](const Subject& each) { return each.known() > 0; })) {
    for (int found = 0; found < mostCodesInAColumn; ++found) {
      const std::optional<Sighting> sighting = sentinelIn(*subject, review);
      if (!sighting) break;
      const std::vector<Row> rows = matchesOf(subject->cells, {&sighting->value, 1}).rows;
      const Literal& value = sighting->value;
      Sightings& sightings = byCode[subject->type() == ColumnType::number ? value.text() : toJsonText(value)];
      sightings.subjects.push_back(subject);
      sightings.evidence[subject] = counted(rows.size(), "time") + sighting->context;
      subject->become(erase(subject->cells, rows));
    }
  }
  for (const auto& [code, sightings] : byCode) report(review, code, sightings);
}

}  // namespace tw
