// Text that is really numbers or dates.
#include <algorithm>
#include <functional>

#include "advice/checks.hpp"
#include "base/characters.hpp"
#include "csv/amounts.hpp"
#include "csv/cast.hpp"
#include "csv/markers.hpp"
#include "stats/kinds.hpp"
#include "steps/listing.hpp"

namespace tw {
namespace {

/// Enough labels to judge a column by.
constexpr std::size_t judgedLabels = 2000;

/// What the cells of a text column are, taken as values of one type.
struct Census {
  std::size_t fits = 0;
  std::size_t fittingLabels = 0;
  std::size_t strays = 0;
  std::size_t strayLabels = 0;
  std::size_t strayCodes = 0;  ///< The stray labels that have a digit.
  std::size_t codes = 0;       ///< The cells that fit, but as "0042" does.
  std::size_t percents = 0;
  std::size_t bareAboveOne = 0;
  std::vector<std::string> currencies;
  std::string example;

  void addAmount(std::string_view text, const Amount& amount, std::size_t count) {
    const bool money = !amount.currency.empty();
    if (amount.likeCode && !money) codes += count;
    if (amount.percent) percents += count;
    if (!amount.percent && amount.value > 1) bareAboveOne += count;
    if (money && std::ranges::count(currencies, amount.currency) == 0) currencies.emplace_back(amount.currency);
    if ((money || amount.percent) && example.empty()) example = text;
  }

  /// Whether the cells that do not fit are slips, and not a sign that the column holds codes or categories.
  bool convinces() const {
    if (fits == 0 || codes * 100 > fits) return false;
    if (strays == 0) return true;
    // "3+" among 0, 1 and 2 is a category.
    if (fits < 3 || (fittingLabels < 5 && strays > strayLabels)) return false;
    if (strayCodes > 3 && strayCodes * 2 > strayLabels && strayCodes * 200 > fittingLabels) return false;
    const bool placeholders = strayLabels <= 3 && strayCodes == 0 && fittingLabels >= 5;
    return strays <= std::max<std::size_t>(1, fits / 9) || (placeholders && strays <= fits);
  }
};

Census censusOf(const Subject& subject, ColumnType type, const Notation& notation) {
  Census census;
  for (const Row row : sampleOfRows(subject.values.size(), judgedLabels)) {
    const std::string_view text = withoutOuterSpaces(subject.values.label(row));
    if (scopeAsMarker(text) != MarkerScope::nowhere) continue;
    const auto amount = type == ColumnType::number ? parseAmount(text, notation.decimal) : std::nullopt;
    const bool date = type == ColumnType::date && (parseDate(text, DateOrder::dmy) || parseDate(text, DateOrder::mdy));
    if (amount) census.addAmount(text, *amount, subject.counts[row]);
    (amount || date ? census.fits : census.strays) += subject.counts[row];
    ++(amount || date ? census.fittingLabels : census.strayLabels);
    if (!amount && !date && std::ranges::any_of(text, isDigit)) ++census.strayCodes;
  }
  return census;
}

/// A quick look that spares most text columns the full one.
bool mayHoldValues(const Subject& subject) {
  if (subject.type() != ColumnType::text) return false;
  const std::vector<Row> rows = sampleOfRows(subject.values.size(), 100);
  const auto reads = [&](Row row) {
    const std::string_view text = withoutOuterSpaces(subject.values.label(row));
    return parseAmount(text, DecimalMark::point) || parseAmount(text, DecimalMark::comma) ||
           parseDate(text, DateOrder::dmy) || parseDate(text, DateOrder::mdy);
  };
  return static_cast<std::size_t>(std::ranges::count_if(rows, reads)) * 4 > rows.size();
}

Finding described(const Subject& subject, ColumnType type, const Census& census, bool asFraction) {
  Finding finding{
      .code = type == ColumnType::date ? "dates_as_text" : "numbers_as_text",
      .severity = Severity::high,
      .title = say("Make {} a column of {}s", subject.name, nameOf(type)),
      .message = say("{} holds {}s as text, so they cannot be sorted or computed with.", subject.name, nameOf(type))};
  if (!census.currencies.empty()) {
    finding.code = "money_as_text";
    finding.message =
        say("{} holds money as text, such as {}, so it cannot be added up.", subject.name, inQuotes(census.example));
  } else if (census.percents > 0) {
    finding.code = "percentages_as_text";
    finding.message = say("{} holds percentages as text, such as {}. As a number, 50% becomes {}.", subject.name,
                          inQuotes(census.example), asFraction ? "0.5" : "50");
  }
  return finding;
}

/// Whether two marks are a sign and its code, as "$" and "USD" are.
bool namesOneCurrency(std::vector<std::string> marks) {
  std::ranges::sort(marks);
  using Marks = std::vector<std::string>;
  return marks == Marks{"$", "USD"} || marks == Marks{"EUR", "€"} || marks == Marks{"GBP", "£"};
}

/// Where only the user knows what the cells mean, the finding has choices and no steps.
void askAboutCurrencies(Review& review, Subject& subject, const Census& census) {
  review.add({.code = "mixed_currencies",
              .severity = Severity::high,
              .title = say("{} mixes currencies", subject.name),
              .message = say("{} holds money as text, in {}. As plain numbers, the amounts could not be compared: "
                             "bring them to one currency first.",
                             subject.name, listed(census.currencies)),
              .alternatives = {{"Take the amounts as they are",
                                {{"columns.cast", {subject.name}, R"("to": "number", "onFailure": "missing")"}}}}},
             {&subject});
}

void askAboutOrder(Review& review, Subject& subject, std::string_view example) {
  const auto read = [&](std::string_view order) {
    return std::vector<AdvisedStep>{
        {"columns.cast", {subject.name}, say(R"("to": "date", "onFailure": "missing", "dateOrder": "{}")", order)}};
  };
  review.add({.code = "ambiguous_dates",
              .severity = Severity::high,
              .title = say("Say how the dates in {} are written", subject.name),
              .message = say("{} holds dates such as {}, and nothing says whether the day or the month comes first.",
                             subject.name, inQuotes(example)),
              .alternatives = {{"The day comes first", read("dmy")}, {"The month comes first", read("mdy")}}},
             {&subject});
}

bool adviseCast(Review& review, Subject& subject, ColumnType type, const ReadOptions& file) {
  const Notation notation = notationOf({subject.name, subject.cells}, type, file);
  const Census census = censusOf(subject, type, notation);
  if (!census.convinces()) return false;
  if (census.currencies.size() > 1 && !namesOneCurrency(census.currencies)) {
    askAboutCurrencies(review, subject, census);
    return true;
  }
  // Beside a bare 15, "12%" means 12.
  const bool asFraction = census.percents == 0 || census.bareAboveOne == 0;
  const Cast result = cast(subject.cells, {.to = type, .notation = notation, .percentAsFraction = asFraction});
  for (const Row row : type == ColumnType::date ? result.failed : std::vector<Row>()) {
    const std::string_view text = subject.cells.label(row);
    if (!parseDate(text, DateOrder::dmy) && !parseDate(text, DateOrder::mdy)) continue;
    askAboutOrder(review, subject, text);
    return true;
  }
  Finding finding = described(subject, type, census, asFraction);
  std::string options = say(R"("to": "{}"{})", nameOf(type), asFraction ? "" : R"(, "percent": "number")");
  if (!result.failed.empty()) {
    const std::string strays = say("{}, which would become missing: {}.", counted(result.failed.size(), "cell"),
                                   listedCells(review.rows(), subject.cells, result.failed));
    finding.message = census.example.empty() ? say("{} holds {}s but for {}", subject.name, nameOf(type), strays)
                                             : say("{} There is no number in {}", finding.message, strays);
    options += R"(, "onFailure": "missing")";
  }
  // The user may have asked for text.
  const bool asked = file.types.of(subject.name) && !file.wasDetected("types");
  finding.lossless =
      !asked && result.failed.empty() && census.example.empty() && census.codes == 0 && type == ColumnType::number;
  finding.steps = {{"columns.cast", {}, options}};
  review.addMend(std::move(finding), {&subject});
  subject.become(result.cells);
  return true;
}

}  // namespace

void findMistypedColumns(Review& review) {
  const ReadOptions file = readingOf(review.rows());
  for (Subject* subject : review.columns(std::ref(mayHoldValues))) {
    if (review.hasDone("columns.cast", subject->name) || isNamedAsId({subject->name, subject->cells})) continue;
    if (!adviseCast(review, *subject, ColumnType::number, file)) adviseCast(review, *subject, ColumnType::date, file);
  }
}

}  // namespace tw
