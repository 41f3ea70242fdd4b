// One label written in several ways.
#include <algorithm>
#include <functional>
#include <map>

#include "advice/checks.hpp"
#include "advice/spellings.hpp"
#include "base/characters.hpp"
#include "table/categories.hpp"
#include "table/distinct.hpp"

namespace tw {
namespace {

std::optional<std::string_view> paddedLabel(const Subject& subject) {
  for (Row row = 0; subject.type() == ColumnType::text && row < subject.values.size(); ++row) {
    const std::string_view label = subject.values.label(row);
    if (withoutOuterSpaces(label) != label) return label;
  }
  return std::nullopt;
}

Column trimmed(const Column& labels) {
  TextBuilder texts;
  for (const std::string& label : textsOf(labels)) texts.addUnlessEmpty(withoutOuterSpaces(label));
  return std::move(texts).finish();
}

std::string evidenceOf(std::span<const SpellingGroup> groups) {
  constexpr std::size_t shown = 2;
  std::string text;
  for (const SpellingGroup& group : groups.first(std::min(groups.size(), shown))) {
    std::vector<std::string> spellings;
    spellings.reserve(group.spellings.size());
    for (const LabelSpelling& each : group.spellings) {
      spellings.push_back(say("{} ({})", inQuotes(each.text), rounded(static_cast<double>(each.count))));
    }
    text += (text.empty() ? "" : "; ") + listed(spellings);
  }
  return groups.size() > shown ? say("{}; and {}", text, counted(groups.size() - shown, "more label")) : text;
}

void adviseMerge(Review& review, Subject& subject, std::span<const SpellingGroup> groups) {
  std::map<std::string, std::vector<std::string>> merges;
  std::vector<Row> leaders = rowRange(0, subject.values.size());
  for (const SpellingGroup& group : groups) {
    const LabelSpelling& leader = group.spellings.front();
    for (const LabelSpelling& other : std::span(group.spellings).subspan(1)) {
      merges[leader.text].push_back(other.text);
      leaders[other.index] = leader.index;
    }
  }
  review.addMend(
      {.code = "spellings",
       .severity = Severity::high,
       .title = say("Merge spellings in {}", subject.name),
       .message = say("{} spells {} in several ways, which are counted apart: {}. The commonest spelling stays.",
                      subject.name, counted(groups.size(), "label"), evidenceOf(groups)),
       .steps = {{"categories.merge", {}, R"("groups": )" + toJsonText(merges)}}},
      {&subject});
  subject.become(
      spread(subject.values.take(std::move(leaders)), categorize(subject.cells, CategoryOrder::firstSeen).codes));
}

}  // namespace

void findStraySpaces(Review& review) {
  const Subjects padded =
      review.columns([&](const Subject& each) { return paddedLabel(each) && !(review.target() && each.isId(true)); });
  review.addMend(
      {.code = "stray_spaces",
       .severity = Severity::high,
       .title = say("Trim spaces in {}", inBrief(padded)),
       .message = say("Text starts or ends with spaces, which cannot be seen but keep it from matching, in {}.",
                      withEvidence(padded, [](const Subject& each) { return inQuotes(*paddedLabel(each)); })),
       .steps = {{"text.tidy", {}, R"("collapse": false, "nfc": false)"}},
       .lossless = true},
      padded);
  for (Subject* subject : padded) subject->become(mapDistinct(subject->cells, std::ref(trimmed)));
}

void findSpellings(Review& review) {
  const auto hasLabels = [](const Subject& each) {
    return each.type() == ColumnType::text && !each.isSampled() && !each.isProse() && !each.isId(false);
  };
  for (Subject* subject : review.columns(hasLabels)) {
    const std::vector<SpellingGroup> groups = spellingGroups(subject->values, subject->counts, Proposals::sure);
    if (!groups.empty()) adviseMerge(review, *subject, groups);
  }
}

}  // namespace tw
