// Text that is really numbers or dates.
#include <algorithm>

#include "advice/census.hpp"
#include "advice/checks.hpp"
#include "base/characters.hpp"
#include "stats/kinds.hpp"
#include "steps/listing.hpp"

namespace tw {
namespace {

/// Enough labels to judge a column by, and to rule out most at a glance.
constexpr std::size_t judgedLabels = 2000;
constexpr std::size_t glancedLabels = 100;

/// Some of a column's labels, and how often each stands.
struct LabelSample {
  Column labels;
  std::vector<std::size_t> counts;

  LabelSample(const Subject& subject, std::size_t most) {
    const std::vector<Row> rows = sampleOfRows(subject.values.size(), most);
    labels = subject.values.take(rows);
    for (const Row row : rows) counts.push_back(subject.counts[row]);
  }
};

bool mayHoldValues(const Subject& subject) {
  if (subject.type() != ColumnType::text) return false;
  const Column labels = subject.values.take(sampleOfRows(subject.values.size(), glancedLabels));
  std::size_t withDigits = 0;
  for (Row row = 0; row < labels.size(); ++row) withDigits += std::ranges::any_of(labels.label(row), isDigit) ? 1 : 0;
  return withDigits * 4 > labels.size();
}

/// Whether two marks are a sign and its code, as "$" and "USD" are.
bool namesOneCurrency(std::vector<std::string> marks) {
  std::ranges::sort(marks);
  using Marks = std::vector<std::string>;
  return marks == Marks{"$", "USD"} || marks == Marks{"EUR", "€"} || marks == Marks{"GBP", "£"};
}

// Where only the user knows what the cells mean, a finding has choices and no steps.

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

void askAboutUnits(Review& review, Subject& subject, std::span<const std::string> units) {
  review.add({.code = "mixed_units",
              .severity = Severity::high,
              .title = say("{} mixes units", subject.name),
              .message = say("{} holds amounts as text, in {}. As plain numbers, they could not be compared: bring "
                             "them to one unit with columns.derive.",
                             subject.name, listed(units))},
             {&subject});
}

/// `row` has a date that the column's own order, if it has one, does not read.
void askAboutOrder(Review& review, Subject& subject, Row row) {
  const auto read = [&](std::string_view order) {
    return std::vector<AdvisedStep>{
        {"columns.cast", {subject.name}, say(R"("to": "date", "onFailure": "missing", "dateOrder": "{}")", order)}};
  };
  const std::string_view text = subject.cells.label(row);
  const bool dayFirst = parseDate(text, DateOrder::dmy).has_value();
  const std::string message =
      dayFirst && parseDate(text, DateOrder::mdy)
          ? say("{} holds dates such as {}, and nothing says whether the day or the month comes first.", subject.name,
                inQuotes(text))
          : say("{} holds dates in both orders: the {} comes first in {} on {}, but not in others. Mend those of the "
                "wrong order, or they become missing.",
                subject.name, dayFirst ? "day" : "month", inQuotes(text), review.rows().lineage().place(row));
  review.add({.code = "ambiguous_dates",
              .severity = Severity::high,
              .title = say("Say how the dates in {} are written", subject.name),
              .message = message,
              .alternatives = {{"The day comes first", read("dmy")}, {"The month comes first", read("mdy")}}},
             {&subject});
}

/// Completes `finding` with the cast of `options`, and with the cells that it would lose.
void adviseCast(Review& review, Subject& subject, Finding finding, std::string options, const Cast& result) {
  const std::string_view type = nameOf(result.cells.type());
  finding.severity = Severity::high;
  finding.title = say("Make {} a column of {}s", subject.name, type);
  if (!result.failed.empty()) {
    finding.message +=
        say(" There is no {} in {}, which would become missing: {}.", type, counted(result.failed.size(), "cell"),
            listedCells(review.rows(), subject.cells, result.failed));
    options += R"(, "onFailure": "missing")";
  }
  finding.steps = {{"columns.cast", {}, say(R"("to": "{}"{})", type, options)}};
  review.addMend(std::move(finding), {&subject});
  subject.become(result.cells);
}

Finding describeNumbers(const std::string& name, const Census& census, const CastRules& rules, std::string_view unit) {
  Finding finding;
  if (!census.currencies.empty()) {
    finding.code = "money_as_text";
    finding.message =
        say("{} holds money as text, such as {}, so it cannot be added up.", name, inQuotes(census.example));
  } else if (census.percents > 0) {
    finding.code = "percentages_as_text";
    finding.message = say("{} holds percentages as text, such as {}. As a number, 50% becomes {}.", name,
                          inQuotes(census.example), rules.percentAsFraction ? "0.5" : "50");
  } else {
    finding.code = "numbers_as_text";
    finding.message = say("{} holds numbers as text, so they cannot be sorted or computed with.", name);
  }
  if (!unit.empty()) finding.message += say(" The unit {} comes off.", inQuotes(unit));
  if (rules.mixedMarks) finding.message += " Some have a decimal point, and some a decimal comma.";
  if (!census.lossExample.empty()) finding.message += say(" {} is taken as negative.", inQuotes(census.lossExample));
  return finding;
}

bool adviseNumbers(Review& review, Subject& subject, const LabelSample& sample, const ReadOptions& file) {
  const std::vector<std::string> units = unitsOf(sample.labels);
  if (units.size() > 1) {
    askAboutUnits(review, subject, units);
    return true;
  }
  const std::string unit = units.empty() ? "" : units.front();
  const auto rulesFor = [&](const Column& cells) {
    return CastRules{.notation = notationOf({subject.name, cells}, ColumnType::number, file)};
  };
  const Column labels = withoutUnit(sample.labels, unit);
  const Census oneMark(labels, sample.counts, rulesFor(labels));
  const Census bothMarks(labels, sample.counts, {.mixedMarks = true});
  const bool mixedMarks = bothMarks.strays < oneMark.strays;
  if (!(mixedMarks ? bothMarks : oneMark).convinces()) return false;

  // One cell in another currency matters, so now all are looked at.
  const Column cells = withoutUnit(subject.cells, unit);
  CastRules rules = rulesFor(cells);
  rules.mixedMarks = mixedMarks;
  const Census census(subject.isSampled() ? cells : withoutUnit(subject.values, unit), {}, rules);
  if (census.currencies.size() > 1 && !namesOneCurrency(census.currencies)) {
    askAboutCurrencies(review, subject, census);
    return true;
  }
  // Beside a bare 15, "12%" means 12.
  rules.percentAsFraction = census.percents == 0 || census.bareAboveOne == 0;
  std::string options = rules.percentAsFraction ? "" : R"(, "percent": "number")";
  if (mixedMarks) options += R"(, "mixedMarks": true)";
  if (!unit.empty()) options += R"(, "unit": )" + toJsonText(unit);
  adviseCast(review, subject, describeNumbers(subject.name, census, rules, unit), options, cast(cells, rules));
  return true;
}

void adviseDates(Review& review, Subject& subject, const LabelSample& sample, const ReadOptions& file) {
  CastRules rules{.to = ColumnType::date};
  if (!Census(sample.labels, sample.counts, rules).convinces()) return;
  rules.notation = notationOf({subject.name, subject.cells}, rules.to, file);
  const Cast result = cast(subject.cells, rules);
  const auto unread =
      std::ranges::find_if(result.failed, [&](Row row) { return isDateInSomeOrder(subject.cells.label(row)); });
  if (unread != result.failed.end()) return askAboutOrder(review, subject, *unread);
  const std::string message = say("{} holds dates as text, so they cannot be sorted or computed with.", subject.name);
  adviseCast(review, subject, {.code = "dates_as_text", .title = {}, .message = message}, "", result);
}

}  // namespace

void findMistypedColumns(Review& review) {
  const Subjects suspects = review.columns(std::ref(mayHoldValues));
  if (suspects.empty()) return;
  const ReadOptions file = readingOf(review.rows());
  for (Subject* subject : suspects) {
    if (review.hasDone("columns.cast", subject->name) || isNamedAsId({subject->name, subject->cells})) continue;
    const LabelSample sample(*subject, judgedLabels);
    if (!adviseNumbers(review, *subject, sample, file)) adviseDates(review, *subject, sample, file);
  }
}

}  // namespace tw
