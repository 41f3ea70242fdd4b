// Missing values.
#include <algorithm>
#include <functional>
#include <map>

#include "advice/checks.hpp"
#include "formula/quote.hpp"
#include "stats/quantiles.hpp"
#include "views/distribution.hpp"

namespace tw {
namespace {

/// From this share on, filling would invent too much of a column.
constexpr double mostlyMissing = 0.4;

/// Up to this share of the rows, dropping them is worth offering.
constexpr double fewRows = 0.05;

double shareMissing(const Subject& subject) {
  return static_cast<double>(subject.gaps) / static_cast<double>(subject.cells.size());
}

std::string gapsOf(const Subject& subject) {
  return say("{}, {}", counted(subject.gaps, "cell"), percentOf(subject.gaps, subject.cells.size()));
}

bool hasOutliers(const Subject& subject) {
  const Column judged =
      subject.isSampled() ? subject.cells.take(sampleOfRows(subject.cells.size(), 50'000)) : subject.cells;
  const std::vector<double> quartiles = quantiles(judged, {0.25, 0.75});
  const BoxFences fences = BoxFences::of(quartiles[0], quartiles[1]);
  return subject.moments.min < fences.low || subject.moments.max > fences.high;
}

/// Steps that add, for each column, one that says whether it is missing.
std::vector<AdvisedStep> indicatorsFor(const Subjects& subjects, const Review& review) {
  FreshNames names = review.freshNames();
  std::vector<AdvisedStep> steps;
  for (const Subject* subject : subjects) {
    const std::string test = say("isMissing({})", formulaName(subject->name));
    const std::string formula = review.target() != nullptr ? say("number({})", test) : test;
    const std::string name = names.claim(subject->name + "_missing");
    steps.push_back({"columns.derive", {}, say(R"("name": {}, "formula": {})", toJsonText(name), toJsonText(formula))});
  }
  return steps;
}

std::size_t rowsWithGaps(const Subjects& subjects, std::size_t rowCount) {
  std::vector<bool> touched(rowCount);
  for (const Subject* subject : subjects) {
    for (const Row row : subject->cells.missingRows()) touched[row] = true;
  }
  return std::count(touched.begin(), touched.end(), true);
}

void adviseFilling(Review& review, const AdvisedStep& imputer, const Subjects& subjects) {
  const std::map<std::string_view, std::pair<std::string_view, std::string_view>> methods{
      {"impute.mean", {"the mean", "There are no outliers, so the mean is a fair guess."}},
      {"impute.median",
       {"the median", "There are outliers, which would pull the mean, so the median is the safer guess."}},
      {"impute.mode", {"the commonest value", "Such values have no average, so the commonest is the best guess."}},
      {"impute.constant", {"\"unknown\"", "Most of the texts differ, so none of them is a fair guess."}}};
  const auto [method, reason] = methods.at(imputer.name);
  Finding finding{.code = "missing_values",
                  .severity = Severity::medium,
                  .title = say("Fill gaps in {} with {}", inBrief(subjects), method),
                  .message = say("Values are missing from {}. {}", withEvidence(subjects, std::ref(gapsOf)), reason),
                  .steps = {imputer}};
  const std::size_t touched = rowsWithGaps(subjects, review.rowCount());
  if (static_cast<double>(touched) <= fewRows * static_cast<double>(review.rowCount())) {
    finding.alternatives.push_back(
        {say("Remove the {} instead", counted(touched, "row")), {{"rows.dropMissing", namesOf(subjects)}}});
  }
  review.addMend(std::move(finding), subjects);
  for (Subject* subject : subjects) subject->filled = true;
}

AdvisedStep imputerFor(const Subject& subject) {
  if (subject.type() == ColumnType::text && !subject.repeats() && subject.surveyed >= 20) {
    return {"impute.constant", {}, R"("value": "unknown")"};
  }
  const bool flag = subject.hasTwoValuesAtMost() && subject.moments.min >= -1 && subject.moments.max <= 2;
  if (subject.type() != ColumnType::number || (flag && subject.repeats())) return {"impute.mode"};
  return {hasOutliers(subject) ? "impute.median" : "impute.mean"};
}

}  // namespace

void findEmptyColumns(Review& review) {
  const Subjects empty = review.features([](const Subject& each) { return each.known() == 0; });
  review.addDrop({.code = "empty_column",
                  .severity = Severity::medium,
                  .title = say("Drop {}, with no values", inBrief(empty)),
                  .message = say("{} no value in any row.", withVerb(empty, "has", "have"))},
                 empty);
}

void findSparseColumns(Review& review) {
  const Subjects ticks = review.features([](const Subject& each) {
    return each.hasOneValue() && each.gaps > 0 && each.known() >= 3 && shareMissing(each) > fewRows;
  });
  review.addDrop(
      {.code = "tick_box",
       .severity = Severity::medium,
       .title = say("Turn {} into yes or no", inBrief(ticks)),
       .message = say("Like a tick box, a cell is either missing or always the same in {}. Whether it is "
                      "missing says all that the column does.",
                      withEvidence(ticks, [](const Subject& each) { return inQuotes(each.values.text(0)); })),
       .steps = indicatorsFor(ticks, review)},
      ticks);

  const Subjects sparse = review.features([](const Subject& each) { return shareMissing(each) >= mostlyMissing; });
  std::vector<AdvisedStep> indicators = indicatorsFor(sparse, review);
  indicators.push_back({"columns.drop", namesOf(sparse)});
  review.addDrop({.code = "mostly_missing",
                  .severity = Severity::medium,
                  .title = say("Drop {}, with too many gaps", inBrief(sparse)),
                  .message = say("Filling so many gaps would invent much of the data. They are in {}.",
                                 withEvidence(sparse, std::ref(gapsOf))),
                  .alternatives = {{"Keep only whether it is missing", indicators}}},
                 sparse);
}

void findGaps(Review& review) {
  // For a model, a date is taken apart first, and its parts are filled.
  const auto fillable = [&](const Subject& each) {
    return each.gaps > 0 && !(each.hasOneValue() && each.known() >= 3) &&
           !(each.type() == ColumnType::date && review.target() != nullptr);
  };
  for (const auto& [imputer, subjects] : byImputer(review.features(fillable))) adviseFilling(review, imputer, subjects);
}

std::vector<std::pair<AdvisedStep, Subjects>> byImputer(const Subjects& subjects) {
  std::vector<std::pair<AdvisedStep, Subjects>> groups;
  for (Subject* subject : subjects) {
    const AdvisedStep imputer = imputerFor(*subject);
    auto group = std::ranges::find(groups, imputer.name, [](const auto& each) { return each.first.name; });
    if (group == groups.end()) group = groups.insert(group, {imputer, {}});
    group->first.columns.push_back(subject->name);
    group->second.push_back(subject);
  }
  return groups;
}

}  // namespace tw
