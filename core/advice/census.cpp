#include "advice/census.hpp"

#include <algorithm>
#include <array>

#include "base/characters.hpp"
#include "csv/markers.hpp"
#include "table/categories.hpp"
#include "table/texts.hpp"

namespace tw {
namespace {

/// What programs write where a computation gave no number: "inf", "#DIV/0!".
bool isFailedResult(std::string_view text) {
  if (text.starts_with('#')) return text.ends_with('!') || text.ends_with('?');
  if (text.starts_with('-') || text.starts_with('+')) text.remove_prefix(1);
  const auto is = [&](std::string_view word) { return std::ranges::equal(text, word, {}, inLowerCase); };
  return is("inf") || is("infinity") || is("∞");
}

bool isKnownUnit(std::string_view unit) {
  constexpr auto known = std::to_array<std::string_view>(
      {"mg",  "g",   "kg",  "oz", "lb",   "lbs",  "mm",   "cm", "m",    "km",    "in", "ft", "mi",
       "ml",  "l",   "ms",  "s",  "sec",  "min",  "h",    "hr", "days", "years", "°C", "°F", "m²",
       "sqm", "mph", "kWh", "kW", "km/h", "sqft", "kcal", "KB", "MB",   "GB",    "TB"});
  return std::ranges::count(known, unit) > 0;
}

}  // namespace

Census::Census(const Column& labels, std::span<const std::size_t> counts, const CastRules& rules) {
  for (Row row = 0; row < labels.size(); ++row) {
    const std::string_view text = labels.isMissing(row) ? "" : withoutOuterSpaces(labels.label(row));
    if (scopeAsMarker(text) != MarkerScope::nowhere) continue;
    const std::size_t count = counts.empty() ? 1 : counts[row];
    const auto amount = rules.to == ColumnType::number ? amountIn(text, rules) : std::nullopt;
    if (amount) addAmount(text, *amount, count);
    if (amount || (rules.to == ColumnType::date && isDateInSomeOrder(text))) {
      fits += count;
      ++fittingLabels;
    } else if (!isFailedResult(text)) {
      strays += count;
      ++strayLabels;
      strayCodes += std::ranges::any_of(text, isDigit) ? 1 : 0;
    }
  }
}

void Census::addAmount(std::string_view text, const Amount& amount, std::size_t count) {
  const bool money = !amount.currency.empty();
  if (amount.likeCode && !money) codes += count;
  if (amount.percent) percents += count;
  if (!amount.percent && amount.value > 1) bareAboveOne += count;
  if (money && std::ranges::count(currencies, amount.currency) == 0) currencies.emplace_back(amount.currency);
  if ((money || amount.percent) && example.empty()) example = text;
  if (!text.ends_with(')') && !text.ends_with('-')) return;
  if (lossExample.empty()) lossExample = text;
  if (!money && !amount.percent && text.find_first_of(".,") == std::string_view::npos) marks += count;
}

bool Census::convinces() const {
  if (fits == 0 || codes * 100 > fits) return false;
  if (marks == fits || (marks > 0 && fittingLabels < 10 && fits >= 3 * fittingLabels)) return false;
  if (strays == 0) return true;
  // "3+" among 0, 1 and 2 is a category.
  if (fits < 3 || (fittingLabels < 5 && strays > strayLabels)) return false;
  if (strayCodes > 3 && strayCodes * 2 > strayLabels && strayCodes * 200 > fittingLabels) return false;
  const bool placeholders = strayLabels <= 3 && strayCodes == 0 && fittingLabels >= 5;
  return strays <= std::max<std::size_t>(1, fits / 9) || (placeholders && strays <= fits);
}

std::vector<std::string> unitsOf(const Column& labels) {
  constexpr std::size_t longestUnit = 12;
  constexpr std::size_t fewestAmounts = 5;
  const auto isAmount = [](std::string_view text) {
    return parseAmount(text, DecimalMark::point) || parseAmount(text, DecimalMark::comma);
  };
  TextBuilder endings;
  std::size_t bare = 0;
  bool attached = false;
  for (Row row = 0; row < labels.size(); ++row) {
    const std::string_view text = withoutOuterSpaces(labels.label(row));
    const std::size_t end = text.find_last_of("0123456789") + 1;
    const std::string_view unit = withoutOuterSpaces(text.substr(end));
    if (end == 0 || unit.size() > longestUnit || !isAmount(text.substr(0, end))) continue;
    if (isAmount(text)) {
      ++bare;
    } else {
      endings.add(unit);
      attached = attached || text[end] != ' ';
    }
  }
  const Column found = std::move(endings).finish();
  if (found.size() + bare < fewestAmounts || 2 * (found.size() + bare) < labels.size()) return {};
  std::vector<std::string> units = textsOf(categorize(found).values);
  if (units.size() == 2 && units[0].size() > 1 && units[1] == units[0] + 's') units.erase(units.begin());
  // Any word is a unit where every number has it. "12A" is a seat, and "5k" beside 500 is thousands.
  const bool word = units.size() == 1 && bare == 0 && !attached && isSmallLetter(units.front()[0]);
  return word || std::ranges::all_of(units, isKnownUnit) ? units : std::vector<std::string>();
}

}  // namespace tw
