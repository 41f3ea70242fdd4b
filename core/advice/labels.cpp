// One label written in several ways.
#include <algorithm>
#include <functional>
#include <map>

#include "advice/checks.hpp"
#include "advice/spellings.hpp"
#include "base/characters.hpp"
#include "table/categories.hpp"
#include "table/distinct.hpp"
#include "table/texts.hpp"

namespace tw {
namespace {

std::optional<std::string_view> paddedLabel(const Subject& subject) {
  for (Row row = 0; subject.type() == ColumnType::text && row < subject.values.size(); ++row) {
    const std::string_view label = subject.values.label(row);
    if (withoutOuterSpaces(label) != label) return label;
  }
  return std::nullopt;
}

/// Whether trimming could lose a meaning: that of an indent, of a line end, or of a cell of spaces alone.
bool hasTellingSpaces(const Subject& subject) {
  const Column& labels = subject.isSampled() ? subject.cells : subject.values;
  for (Row row = 0; row < labels.size(); ++row) {
    if (labels.isMissing(row)) continue;
    const std::string_view label = labels.label(row);
    const std::string_view inner = withoutOuterSpaces(label);
    const std::string_view indent = label.substr(0, inner.data() - label.data());
    if (inner.empty() || characterCount(indent) > 1 || indent == "\t") return true;
    if (inner != label && label.find_first_of("\n\r") != std::string_view::npos) return true;
  }
  return false;
}

void adviseTrimming(Review& review, const Subjects& padded, bool lossless) {
  review.addMend(
      {.code = "stray_spaces",
       .severity = Severity::high,
       .title = say("Trim spaces in {}", inBrief(padded)),
       .message = say("Text starts or ends with spaces, which cannot be seen but keep it from matching, in {}.",
                      withEvidence(padded, [](const Subject& each) { return inQuotes(*paddedLabel(each)); })),
       .steps = {{"text.tidy", {}, R"("collapse": false, "nfc": false)"}},
       .lossless = lossless},
      padded);
  for (Subject* subject : padded) subject->become(mapDistinct(subject->cells, std::ref(trimmedTexts)));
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
  Subjects plain;
  Subjects telling;
  const auto padded = [&](const Subject& each) { return paddedLabel(each) && !(review.target() && each.isId(true)); };
  for (Subject* subject : review.columns(padded)) (hasTellingSpaces(*subject) ? telling : plain).push_back(subject);
  adviseTrimming(review, plain, true);
  adviseTrimming(review, telling, false);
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
