#include "advice/judge_recipe.hpp"

#include <algorithm>

#include "advice/fold.hpp"
#include "base/progress.hpp"
#include "stats/folds.hpp"
#include "stats/moments.hpp"
#include "steps/sample/strata.hpp"

namespace tw {
namespace {

Fold foldOf(const Table& table, std::span<const Row> heldOut, const Json& steps, std::uint64_t seed) {
  return {table.take(rowsExcept(table.rowCount(), heldOut)), table.take({heldOut.begin(), heldOut.end()}), steps, seed};
}

void addNewKinds(std::vector<Notice>& notices, std::vector<Notice> more) {
  for (Notice& notice : more) {
    if (std::ranges::count(notices, notice.code, &Notice::code) == 0) notices.push_back(std::move(notice));
  }
}

}  // namespace

void CrossValidation::options(Options& option) {
  option("target", target, "The column to predict.").column();
  option("folds", folds, "The parts that the rows are dealt into. Each is predicted from the others.").between(2, 100);
  option("maxRows", maxRows, "A larger table is sampled down to so many rows.").atLeast(10);
  option("seed", seed, "Sets every random choice.");
}

Table CrossValidation::rowsOf(const Table& table) const {
  if (!target && table.target() == nullptr) fail(Fault::badOption, "Name the column to predict, as the option target.");
  const std::string name = target ? *target : table.target()->name;
  Table known = withKnown(table.withTarget(name), name);
  const std::size_t rows = std::min<std::size_t>(known.rowCount(), maxRows);
  if (rows < 2 * folds) {
    fail(Fault::badData, "{} need at least {} rows with a value of {}, and there are {}. Use fewer folds or more rows.",
         counted(folds, "fold"), 2 * folds, inQuotes(name), rows);
  }
  if (rows == known.rowCount()) return known;
  return known.take(drawFrom(strataOf(known.target()->cells), rows, Drawing::withoutReplacement, Random(seed, 0)));
}

void Judgement::fields(Archive& archive) {
  std::string_view metric = model == PlainModel::linear ? "r2" : "rocAuc";
  archive("model", model);
  archive("metric", metric);
  archive("score", score);
  archive("deviation", deviation);
  archive("scores", scores);
  archive("balancedAccuracy", balancedAccuracy);
  archive("rowCount", rowCount);
  archive("notices", notices);
}

Judgement judgeRecipe(const Table& table, const Json& steps, const CrossValidation& trial,
                      std::optional<PlainModel> model) {
  const Table rows = trial.rowsOf(table);
  const Groups folds = dealFolds(rows.target()->cells, trial.folds, Random(trial.seed, 1));
  Judgement judgement{.rowCount = rows.rowCount()};
  std::vector<double> accuracies;
  for (std::uint32_t index = 0; index < trial.folds; ++index) {
    const Phase phase(1.0 * index / trial.folds, (index + 1.0) / trial.folds);
    const Fold fold = foldOf(rows, folds[index], steps, trial.seed);
    if (!model) model = fold.hasClasses() ? PlainModel::logistic : PlainModel::linear;
    const auto [area, accuracy] = model == PlainModel::logistic ? fold.logisticScores() : Fold::ClassScores{};
    const double score = model == PlainModel::logistic ? area : fold.linearScore();
    addNewKinds(judgement.notices, fold.notices());
    if (isMissing(score)) continue;
    judgement.scores.push_back(std::max(score, -1e100));  // A wild prediction may overflow the squared error.
    accuracies.push_back(accuracy);
  }
  if (judgement.scores.size() < 2) {
    fail(Fault::badData, "The target {} varies in too few rows to be predicted.", inQuotes(rows.target()->name));
  }
  const Moments moments = momentsOf(judgement.scores);
  judgement.model = *model;
  judgement.score = moments.mean;
  judgement.deviation = moments.sampleDeviation();
  if (model == PlainModel::logistic) judgement.balancedAccuracy = momentsOf(accuracies).mean;
  announceProgress(1);
  return judgement;
}

}  // namespace tw
