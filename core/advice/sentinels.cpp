// Numbers such as -200 and 9999 that stand for no value.
#include <algorithm>
#include <cmath>
#include <map>

#include "advice/checks.hpp"
#include "table/literal.hpp"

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

/// A column's least or greatest value, against the others.
struct Extreme {
  double value = 0;
  std::size_t count = 0;
  double least = INFINITY;  ///< Of the others.
  double most = -INFINITY;
  std::size_t leastCount = 0;
};

Extreme extremeOf(const Column& cells, double value) {
  Extreme extreme{.value = value};
  cells.scan(0, cells.size(), [&](std::size_t, std::span<double> stretch) {
    for (const double cell : stretch) {
      extreme.count += cell == value ? 1 : 0;
      if (cell == value || isMissing(cell)) continue;
      if (cell <= extreme.least) extreme.leastCount = cell == extreme.least ? extreme.leastCount + 1 : 1;
      extreme.least = std::min(extreme.least, cell);
      extreme.most = std::max(extreme.most, cell);
    }
  });
  return extreme;
}

bool standsApart(const Extreme& extreme, std::size_t distinct) {
  const auto [value, count, least, most, leastCount] = extreme;
  const double range = most - least;
  if (!(range > 0)) return false;
  const double gap = value < least ? least - value : value - most;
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

struct Sighting {
  Subject* subject;
  Extreme extreme;
};

/// Makes the sentinel at either end of a column missing.
std::optional<Extreme> takeSentinel(Subject& subject) {
  for (const double value : {subject.moments.min, subject.moments.max}) {
    if (!looksLikeCode(value)) continue;
    Extreme extreme = extremeOf(subject.cells, value);
    const auto without = [&](double code) {
      return subject.cells.mapNumbers(
          [&](std::size_t, std::span<double> cells) { std::ranges::replace(cells, code, missing); });
    };
    // Codes come in families, such as 9998 and 9999, which hide each other.
    const double next = value < extreme.least ? extreme.least : extreme.most;
    const double other = value < extreme.least ? extreme.most : extreme.least;
    if (!standsApart(extreme, subject.counts.size())) {
      const double sibling = isRepeatedDigit(next) && std::abs(next) > 900 ? next : other;
      if (!std::isfinite(sibling) || !isRepeatedDigit(sibling) || std::abs(sibling) < 99) continue;
      extreme = extremeOf(without(sibling), value);
      if (!standsApart(extreme, subject.counts.size())) continue;
    }
    subject.become(without(value));
    return extreme;
  }
  return std::nullopt;
}

void report(Review& review, double value, const std::vector<Sighting>& sightings) {
  Subjects subjects;
  for (const Sighting& sighting : sightings) subjects.push_back(sighting.subject);
  const std::string evidence = withEvidence(subjects, [&](const Subject& subject) {
    const Extreme& extreme = std::ranges::find(sightings, &subject, &Sighting::subject)->extreme;
    return say("{}, where the rest run from {} to {}", counted(extreme.count, "time"), rounded(extreme.least),
               rounded(extreme.most));
  });
  const std::string code = Literal{value}.text();
  review.addMend(
      {.code = "sentinel",
       .severity = Severity::high,
       .title = say("Treat {} as missing in {}", code, inBrief(subjects)),
       .message = say("{} looks like a code for no value, which would distort every average. It stands in {}.", code,
                      evidence),
       .steps = {{"values.markMissing", {}, say(R"("values": [{}])", code)}}},
      subjects);
}

}  // namespace

void findSentinels(Review& review) {
  constexpr int mostCodesInAColumn = 3;
  std::map<double, std::vector<Sighting>> sightings;
  const auto measured = [&](const Subject& each) {
    return each.type() == ColumnType::number && !each.isId(true) && !review.hasDone("scale.", each.name);
  };
  for (Subject* subject : review.columns(measured)) {
    for (int found = 0; found < mostCodesInAColumn; ++found) {
      const std::optional<Extreme> extreme = takeSentinel(*subject);
      if (!extreme) break;
      sightings[extreme->value].push_back({subject, *extreme});
    }
  }
  for (const auto& [value, where] : sightings) report(review, value, where);
}

}  // namespace tw
