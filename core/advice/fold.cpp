#include "advice/fold.hpp"

#include <algorithm>
#include <map>

#include "base/progress.hpp"
#include "models/linear.hpp"
#include "recipe/invert.hpp"
#include "stats/affine.hpp"
#include "stats/kinds.hpp"
#include "stats/scores.hpp"
#include "stats/whole.hpp"
#include "steps/features.hpp"
#include "table/categories.hpp"

namespace tw {
namespace {

constexpr std::size_t mostFeatures = 2000;
constexpr std::size_t mostClasses = 100;

/// The share of the rows of the class `chosen` that give it the highest probability.
double recallOf(std::span<const std::int32_t> classes, std::int32_t chosen, const Matrix& probabilities) {
  double members = 0;
  double found = 0;
  for (std::size_t row = 0; row < classes.size(); ++row) {
    if (classes[row] != chosen) continue;
    const std::span<const double> own = probabilities.row(row);
    ++members;
    found += std::ranges::max_element(own) - own.begin() == chosen ? 1 : 0;
  }
  return found / members;
}

}  // namespace

Fold::Fold(const Table& train, const Table& test, const Json& steps, std::uint64_t seed) {
  Fitted fitted = [&] {
    const Phase fitting(0, 0.6);
    return fit(train, steps, {.target = train.target()->name, .seed = seed});
  }();
  if (fitted.table.target() == nullptr) {
    fail(Fault::badOption, "The steps remove the target {}, or split it into columns. Leave it out of those steps.",
         inQuotes(train.target()->name));
  }
  recipe_ = std::move(fitted.recipe);
  target_ = fitted.table.target()->name;
  train_ = withKnown(fitted.table, target_);
  if (train_.rowCount() < 2) fail(Fault::badData, "The steps leave fewer than 2 rows with a target to learn from.");
  const Phase applying(0.6, 0.8);
  test_ = withKnown(apply(recipe_, test, true).table, target_);
  rowsUnscored_ = test.rowCount() - test_.rowCount();
  findTruth(test);
  chooseFeatures();
}

Table withKnown(const Table& table, std::string_view name) {
  const Column& cells = table[name];
  if (cells.missingCount() == 0) return table;
  return table.take(rowsExcept(cells.size(), cells.missingRows()));
}

Column Fold::restored(const Column& values) const {
  return invert(recipe_, Table({{.name = target_, .cells = values}})).fields().front().cells;
}

/// Where the recipe keeps the target's units, the truth is the value given, so that capping it flatters no score.
void Fold::findTruth(const Table& test) {
  const Column& given = test.target()->cells;
  const Inversion inversion = undo(recipe_, Table({{.name = target_, .cells = test_[target_]}}));
  truth_ = inversion.table.fields().front().cells;
  if (given.type() != ColumnType::number) return;
  targetChanged_ = !inversion.notUndone.empty();
  if (targetChanged_) return;
  std::map<RowId, Row> rowOfId;
  for (Row row = 0; row < test.rowCount(); ++row) rowOfId[test.lineage().id(row)] = row;
  std::vector<Row> rows(test_.rowCount());
  for (Row row = 0; row < rows.size(); ++row) rows[row] = rowOfId.at(test_.lineage().id(row));
  truth_ = given.take(std::move(rows));
}

void Fold::chooseFeatures() {
  for (const Field& field : train_.fields()) {
    if (field.name == target_) continue;
    const bool numeric = (types::number | types::boolean).has(field.cells.type());
    (numeric && !isNamedAsId(field) ? features_ : leftOut_).push_back(field.name);
  }
  if (features_.size() > mostFeatures) {
    fail(Fault::tooLarge, "The steps leave {}, and the model takes at most {}. Set maxCategories, or drop some.",
         counted(features_.size(), "column"), rounded(mostFeatures));
  }
}

bool Fold::hasClasses() const {
  const Column target = restored(train_[target_]);
  return target.type() != ColumnType::number || hasTwoValuesAtMost(target);
}

double Fold::linearScore() const {
  requireType(train_, *train_.target(), types::number);
  const Features features(train_, features_);
  std::vector<double> target = train_[target_].numbers();
  const Moments seen = momentsOf(target);
  const Affine scale = Affine::standardising(seen);
  scale.apply(target);
  std::vector<double> predicted = LinearRegression(features.matrix(train_), target).predict(features.matrix(test_));
  scale.undo(predicted);
  if (truth_.type() != ColumnType::number) return rSquared(test_[target_].numbers(), predicted);
  try {
    return rSquared(truth_.numbers(), restored(Column::ofNumbers(predicted)).numbers());
  } catch (const Error& error) {
    // A prediction beyond the values seen may be one that no value is transformed into, such as a root below zero.
    if (error.fault() != Fault::badData) throw;
    for (double& value : predicted) value = std::clamp(value, seen.min, seen.max);
    return rSquared(truth_.numbers(), restored(Column::ofNumbers(predicted)).numbers());
  }
}

Fold::ClassScores Fold::logisticScores() const {
  const Categories classes = categorize(train_[target_]);
  const std::size_t count = classes.counts.size();
  if (count > mostClasses) {
    fail(Fault::badData, "The target {} has {}, and the model takes at most {}. If it holds numbers, add columns.cast.",
         inQuotes(target_), counted(count, "class", "classes"), mostClasses);
  }
  if (count < 2) return {};
  const Features features(train_, features_);
  const Matrix probabilities =
      LogisticRegression(features.matrix(train_), classes.codes, count).predict(features.matrix(test_));
  const std::vector<std::int32_t> truth = lookUp(test_[target_], classes.values);
  std::vector<double> areas;
  std::vector<double> recalls;
  for (std::int32_t chosen = 0; static_cast<std::size_t>(chosen) < count; ++chosen) {
    areas.push_back(rocAuc(truth, chosen, probabilities.column(chosen)));
    recalls.push_back(recallOf(truth, chosen, probabilities));
  }
  return {.rocAuc = momentsOf(areas).mean, .balancedAccuracy = momentsOf(recalls).mean};
}

std::vector<Notice> Fold::notices() const {
  std::vector<Notice> notices;
  if (!leftOut_.empty()) {
    notices.push_back(
        {.code = "columns_left_out",
         .message = say("The model did without {}: it takes no text, dates or ids. Encode what it should use.",
                        listed(leftOut_))});
  }
  std::vector<std::string> gappy = features_;
  std::erase_if(gappy,
                [&](const std::string& name) { return train_[name].missingCount() + test_[name].missingCount() == 0; });
  if (!gappy.empty()) {
    notices.push_back(
        {.code = "gaps_filled", .message = say("The model took the mean for the gaps in {}.", listed(gappy))});
  }
  if (targetChanged_ || rowsUnscored_ > 0) {
    notices.push_back(
        {.code = "target_changed",
         .message = say("The steps change or erase values of the target {}, so set this score only beside "
                        "those of recipes that do the same.",
                        target_)});
  }
  return notices;
}

}  // namespace tw
