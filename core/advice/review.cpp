#include "advice/review.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "base/parallel.hpp"

namespace tw {

Review::Review(const Table& table, std::vector<DoneStep> done)
    : rows_(table.withFields({})),
      subjects_(parallelMap(table.columnCount(), [&](std::size_t index) { return Subject(table.fields()[index]); })),
      done_(std::move(done)) {
  if (table.target() != nullptr) target_ = &subjects_[table.indexOf(table.target()->name)];
}

void Review::keepRows(std::vector<Row> kept) {
  std::vector<Field> fields;
  fields.reserve(subjects_.size());
  for (const Subject& subject : subjects_) fields.push_back({subject.name, subject.cells});
  const Table table = rows_.withFields(std::move(fields)).take(std::move(kept));
  parallelFor(subjects_.size(), 1, [&](std::size_t i, std::size_t) { subjects_[i].become(table.fields()[i].cells); });
  rows_ = table.withFields({});
}

Subjects Review::columns(FunctionRef<bool(const Subject&)> holds) {
  Subjects found;
  for (Subject& subject : subjects_) {
    if (!subject.dropped && holds(subject)) found.push_back(&subject);
  }
  return found;
}

Subjects Review::features(FunctionRef<bool(const Subject&)> holds) {
  return columns([&](const Subject& each) { return !each.isTarget && holds(each) && !each.isId(target_ != nullptr); });
}

FreshNames Review::freshNames() const {
  FreshNames names;
  for (const Subject& subject : subjects_) {
    if (!subject.dropped) names.claim(subject.name);
  }
  return names;
}

bool Review::hasDone(std::string_view step, std::string_view column) const {
  return std::ranges::any_of(done_, [&](const DoneStep& done) {
    return done.name.starts_with(step) && (column.empty() || done.columns.empty() || done.columns.contains(column));
  });
}

std::vector<AdvisedStep> Review::groundworkFor(const Subjects& subjects) const {
  std::map<std::size_t, std::vector<std::string>> columnsOfMend;
  for (const Subject* subject : subjects) {
    for (const std::size_t mend : subject->mends) columnsOfMend[mend].push_back(subject->name);
  }
  std::vector<AdvisedStep> steps;
  steps.reserve(columnsOfMend.size());
  for (auto& [mend, names] : columnsOfMend)
    steps.push_back({mends_[mend].name, std::move(names), mends_[mend].options});
  return steps;
}

void Review::add(Finding finding, const Subjects& subjects) {
  if (subjects.empty()) return;
  const std::vector<AdvisedStep> groundwork = groundworkFor(subjects);
  const auto buildOn = [&](std::vector<AdvisedStep>& steps) {
    const bool needsNone = steps.empty() || steps.front().name == "columns.drop";
    if (!needsNone) steps.insert(steps.begin(), groundwork.begin(), groundwork.end());
    return needsNone ? 0 : groundwork.size();
  };
  finding.groundwork = buildOn(finding.steps);
  finding.lossless = finding.lossless && groundwork.empty();
  for (Alternative& alternative : finding.alternatives) buildOn(alternative.steps);
  if (finding.columns.empty()) finding.columns = namesOf(subjects);
  findings_.push_back(std::move(finding));
}

void Review::addMend(Finding finding, const Subjects& subjects) {
  mends_.push_back(finding.steps.front());
  finding.steps.front().columns = namesOf(subjects);
  add(std::move(finding), subjects);
  for (Subject* subject : subjects) subject->mends.push_back(mends_.size() - 1);
}

void Review::addDrop(Finding finding, const Subjects& subjects) {
  finding.steps.push_back({"columns.drop", namesOf(subjects)});
  add(std::move(finding), subjects);
  for (Subject* subject : subjects) subject->dropped = true;
}

std::vector<std::string> namesOf(const Subjects& subjects) {
  std::vector<std::string> names(subjects.size());
  std::ranges::transform(subjects, names.begin(), &Subject::name);
  return names;
}

std::string inBrief(const Subjects& subjects) {
  return subjects.size() == 1 ? subjects.front()->name : counted(subjects.size(), "column");
}

std::string withVerb(const Subjects& subjects, std::string_view singular, std::string_view plural) {
  return say("{} {}", listed(namesOf(subjects)), subjects.size() == 1 ? singular : plural);
}

std::string withEvidence(const Subjects& subjects, FunctionRef<std::string(const Subject&)> evidence) {
  constexpr std::size_t shown = 3;
  std::vector<std::string> items(subjects.size());
  for (std::size_t i = 0; i < std::min(items.size(), shown + 1); ++i) {
    items[i] = say("{} ({})", subjects[i]->name, evidence(*subjects[i]));
  }
  return listed(items, shown);
}

std::string percentOf(std::size_t part, std::size_t whole) {
  const double percent = 100.0 * static_cast<double>(part) / static_cast<double>(whole);
  if (percent < 0.1) return "under 0.1%";
  return percent < 1 || percent > 99 ? say("{}%", std::floor(percent * 10) / 10) : say("{:.0f}%", percent);
}

}  // namespace tw
