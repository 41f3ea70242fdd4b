// Making every feature a number with no gaps. Each finding brings its own imputers, since gaps can first appear in
// new data.
#include <algorithm>
#include <cmath>
#include <functional>

#include "advice/checks.hpp"
#include "formula/date_parts.hpp"

namespace tw {
namespace {

/// Beyond this many labels, a column for each makes a table wide and sparse.
constexpr std::size_t mostForOneHot = 30;

constexpr std::string_view alsoFills = "It also fills gaps, should new data have any.";

/// Imputers for those of the columns that have none yet, and then `rest`.
std::vector<AdvisedStep> afterFilling(const Review& review, Subjects subjects, std::vector<AdvisedStep> rest) {
  std::erase_if(subjects, [&](const Subject* each) {
    return each->filled || (each->gaps == 0 && review.hasDone("impute.", each->name));
  });
  std::vector<AdvisedStep> steps;
  for (auto& [imputer, group] : byImputer(subjects)) steps.push_back(std::move(imputer));
  steps.insert(steps.end(), rest.begin(), rest.end());
  return steps;
}

std::vector<DatePart> varyingParts(const Subject& subject) {
  std::vector parts{DatePart::year, DatePart::month, DatePart::weekday, DatePart::hour};
  std::erase_if(parts, [&](DatePart part) { return !(momentsOf(partOf(subject.values, part)).deviation > 0); });
  return parts.empty() ? std::vector{DatePart::day} : parts;
}

void prepareDates(Review& review) {
  const Subjects dates = review.features([](const Subject& each) { return each.type() == ColumnType::date; });
  FreshNames names = review.freshNames();
  std::vector<AdvisedStep> steps;
  std::vector<std::string> made;
  for (const Subject* subject : dates) {
    const std::vector<DatePart> parts = varyingParts(*subject);
    steps.push_back({"columns.dateParts", {subject->name}, say(R"("parts": {}, "drop": true)", toJsonText(parts))});
    for (const DatePart part : parts) made.push_back(names.claim(say("{}_{}", subject->name, nameOf(part))));
  }
  steps.push_back({"impute.median", made});
  steps.push_back({"scale.standard", made});
  review.add({.code = "encode_dates",
              .title = say("Turn the dates in {} into numbers", inBrief(dates)),
              .message = say("{} dates, and a model takes numbers. This gives {}, fills any gaps and scales them.",
                             withVerb(dates, "holds", "hold"), listed(made)),
              .steps = steps},
             dates);
}

void prepareBooleans(Review& review) {
  const Subjects booleans = review.features([](const Subject& each) { return each.type() == ColumnType::boolean; });
  review.add({.code = "encode_booleans",
              .title = say("Turn {} into 1 and 0", inBrief(booleans)),
              .message = say("{} true or false, and a model takes numbers. This makes them 1 and 0. {}",
                             withVerb(booleans, "is", "are"), alsoFills),
              .steps = afterFilling(review, booleans, {{"columns.cast", namesOf(booleans), R"("to": "number")"}})},
             booleans);
}

std::string labelsOf(const Subject& subject) {
  return (subject.isSampled() ? "over " : "") + counted(subject.counts.size(), "label");
}

bool isFewLabels(const Subject& subject) {
  return subject.type() == ColumnType::text && subject.counts.size() <= mostForOneHot && !subject.isProse();
}

void prepareText(Review& review) {
  const Subjects few = review.features(std::ref(isFewLabels));
  review.add({.code = "encode_categories",
              .title = say("Encode the categories of {}", inBrief(few)),
              .message = say("A model takes numbers, so this gives each label of {} a column of 1 and 0. {}",
                             withEvidence(few, std::ref(labelsOf)), alsoFills),
              .steps = afterFilling(review, few, {{"encode.oneHot", namesOf(few)}})},
             few);

  const Subjects many = review.features(
      [](const Subject& each) { return each.type() == ColumnType::text && !isFewLabels(each) && !each.isProse(); });
  const AdvisedStep scaling{"scale.standard", namesOf(many)};
  review.add({.code = "encode_many_labels",
              .title = say("Encode {} by frequency", inBrief(many)),
              .message = say("There are too many labels in {} for a column each, so this replaces a label by how "
                             "common it is. {}",
                             withEvidence(many, std::ref(labelsOf)), alsoFills),
              .steps = afterFilling(review, many, {{"encode.frequency", namesOf(many)}, scaling}),
              .alternatives = {{"Drop instead", {{"columns.drop", namesOf(many)}}}}},
             many);

  const Subjects prose = review.features([](const Subject& each) { return each.isProse(); });
  review.add(
      {.code = "encode_free_text",
       .title = say("Count the words of {}", inBrief(prose)),
       .message = say("{} free text, and a model takes numbers. This counts its words into 32 columns. {}",
                      withVerb(prose, "is", "are"), alsoFills),
       .steps = afterFilling(review, prose, {{"encode.hash", namesOf(prose), R"("words": true, "buckets": 32)"}}),
       .alternatives = {{"Drop instead", {{"columns.drop", namesOf(prose)}}}}},
      prose);
}

void prepareNumbers(Review& review) {
  const Subjects numbers = review.features([](const Subject& each) { return each.type() == ColumnType::number; });
  Subjects measured = numbers;
  std::erase_if(measured, [&](const Subject* each) {
    const bool flag = each->hasTwoValuesAtMost() && each->moments.min >= -1 && each->moments.max <= 1;
    return flag || review.hasDone("scale.", each->name);
  });
  const auto unscaled = [](const Subject* each) {
    return std::abs(each->moments.mean) > 1 || each->moments.deviation > 2;
  };
  if (std::ranges::any_of(measured, unscaled)) {
    const auto range = [](const Subject& each) {
      return say("{} to {}", rounded(each.moments.min), rounded(each.moments.max));
    };
    const auto scaledBy = [&](const char* step) { return afterFilling(review, numbers, {{step, namesOf(measured)}}); };
    review.add({.code = "scale_numbers",
                .title = say("Standardise {}", inBrief(measured)),
                .message = say("Many models are swayed by the size of numbers, so this brings {} to a mean of 0 and a "
                               "deviation of 1. {}",
                               withEvidence(measured, range), alsoFills),
                .steps = scaledBy("scale.standard"),
                .alternatives = {{"Scale by the median and IQR instead", scaledBy("scale.robust")}}},
               numbers);
    return;
  }
  // Columns that earlier steps made of filled ones cannot be told from the file's own.
  std::vector<AdvisedStep> imputers = afterFilling(review, numbers, {});
  if (imputers.empty() || review.hasDone("encode.") || review.hasDone("columns.dateParts")) return;
  review.add({.code = "future_gaps",
              .title = "Be ready for gaps in new data",
              .message = "New data may have gaps where this table has none. This learns what to fill them with.",
              .steps = std::move(imputers)},
             numbers);
}

}  // namespace

void prepareForModel(Review& review) {
  if (review.target() == nullptr) return;
  prepareNumbers(review);
  prepareBooleans(review);
  prepareDates(review);
  prepareText(review);
}

}  // namespace tw
