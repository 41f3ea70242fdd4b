#include "advice/outlier_review.hpp"

#include <algorithm>

#include "base/json_value.hpp"
#include "base/progress.hpp"
#include "stats/moments.hpp"
#include "stats/order.hpp"
#include "stats/quantiles.hpp"

namespace tw {
namespace {

constexpr std::size_t histogramBins = 40;
constexpr std::size_t ordinaryRows = 1000;

bool judgesOutliers(const RecipeStep& step) { return step.info().name.starts_with("outliers."); }

std::size_t stepToReview(const Recipe& recipe, std::optional<std::size_t> index, std::size_t stepsDone) {
  const std::vector<RecipeStep>& steps = recipe.steps;
  if (!index) {
    const auto last = std::find_if(steps.rbegin(), steps.rend(), judgesOutliers);
    if (last == steps.rend()) fail(Fault::badOption, "The recipe has no outlier step. Add outliers.ensemble, say.");
    index = steps.rend() - last - 1;
  }
  if (*index >= steps.size() || !judgesOutliers(steps[*index])) {
    fail(Fault::badOption, R"("step" is {}, but the recipe has no outlier step there, counting from 0.)", *index);
  }
  if (*index < stepsDone) {
    fail(Fault::badOption,
         "The first argument has been through step {} already. Give the table, or a fit that ends before that step.",
         *index + 1);
  }
  return *index;
}

/// Runs the steps of `recipe` from `first` up to `end`.
Applied advanced(Applied start, Recipe recipe, std::size_t first, std::size_t end) {
  if (first == end) return start;
  const Phase phase(0, 0.3);
  recipe.steps = std::vector(recipe.steps.begin() + static_cast<std::ptrdiff_t>(first),
                             recipe.steps.begin() + static_cast<std::ptrdiff_t>(end));
  // Earlier steps may have renamed the target.
  if (const Field* target = start.table.target())
    recipe.target = Input{.name = target->name, .type = target->cells.type()};
  Applied next = apply(recipe, start.table, false);
  next.report.insert(next.report.begin(), start.report.begin(), start.report.end());
  return next;
}

/// Whether the step gives the rows that it is fitted on another result than it gives them later.
bool differsAtFit(const RecipeStep& step) {
  return step.info().scope == Scope::fitOnly || step.info().name == "encode.target";
}

bool sharesCells(const Table& table, const Table& other, const Selector& columns) {
  return std::ranges::all_of(
      columns, [&](const std::string& name) { return other.find(name) && other[name].shares(table[name]); });
}

Column ruleScores(const Rule& rule, const Table& table, const std::vector<Strays>& strays) {
  std::vector<double> scores(table.rowCount());
  for (std::size_t c = 0; c < strays.size(); ++c) {
    const std::vector<double> values = table[rule.columns[c]].take(strays[c].rows).numbers();
    for (std::size_t i = 0; i < values.size(); ++i) {
      double& score = scores[strays[c].rows[i]];
      score = std::max(score, strays[c].fences[i].excess(values[i]));
    }
  }
  return Column::ofNumbers(std::move(scores));
}

ColumnEffect::Statistics statisticsOf(const Column& cells) {
  const Moments moments = momentsOf(cells);
  return {
      .count = moments.count, .mean = moments.mean, .median = median(cells), .deviation = moments.sampleDeviation()};
}

void requireNumbers(const Table& table, std::string_view name) {
  if (table[name].type() == ColumnType::number) return;
  fail(Fault::wrongType, "The effect is measured on numbers, and {} is of the type {}.", inQuotes(name),
       nameOf(table[name].type()));
}

}  // namespace

void ColumnEffect::Statistics::fields(Archive& archive) {
  archive("count", count);
  archive("mean", mean);
  archive("median", median);
  archive("deviation", deviation);
}

void ColumnEffect::fields(Archive& archive) {
  archive("column", column);
  archive("before", before);
  archive("after", after);
}

void LineEffect::fields(Archive& archive) {
  archive("before", before);
  archive("after", after);
  archive("withoutFlagged", withoutFlagged);
}

OutlierReview::OutlierReview(Applied start, std::size_t stepsDone, Recipe recipe, std::optional<std::size_t> index,
                             const Table* result)
    : recipe_(std::move(recipe)), stepsDone_(stepsDone) {
  const std::size_t at = stepToReview(recipe_, index, stepsDone);
  const bool isLast = at + 1 == recipe_.steps.size();
  if (stepsDone == 0 && recipe_.target && start.table.find(recipe_.target->name)) {
    start.table = start.table.withTarget(recipe_.target->name);
  }
  input_ = advanced(std::move(start), recipe_, stepsDone, at);
  recipe_.steps.erase(recipe_.steps.begin() + static_cast<std::ptrdiff_t>(at + 1), recipe_.steps.end());
  asStep(at, recipe_.steps.back().info().name, [&] {
    const Phase phase(0.3, 1);
    input_.table = recipe_.steps.back().conform(table());
    if (isRule()) {
      strays_ = rule()->straysOf(table());
      opinion_.scores = ruleScores(*rule(), table(), strays_);
      return;
    }
    const bool scored = result != nullptr && isLast && sharesCells(table(), *result, step().columns);
    const std::optional<ScoreColumns> known = scored ? detector()->scoresIn(*result) : std::nullopt;
    opinion_ = known ? *known : detector()->scoresOf(table());
  });
  rank();
}

void OutlierReview::rank() {
  rankedScores_ = opinion_.scores.numbers();
  for (double& score : rankedScores_) score = -score;
  ranking_ = sortedRows(rankedScores_);
  rankedScores_ = opinion_.scores.take(ranking_).numbers();
  const Tally tally(opinion_.scores);
  histogram_ = histogramOf(tally, roundEdges(tally, histogramBins));
  if (isRule() || detector()->scorer() == nullptr) return;
  // The quarter with the highest scores is left out, as are the flagged rows.
  const auto calm = ranking().subspan(std::max(flaggedCount(threshold()), (ranking_.size() + 3) / 4));
  std::vector<Row> rows = Random(0).choose(ordinaryRows, calm.size());
  for (Row& row : rows) row = calm[row];
  ordinary_ = rows.empty() ? detector()->blankPoint() : detector()->pointsOf(table().take(std::move(rows)));
}

double OutlierReview::threshold(std::optional<double> moved) const {
  if (!isRule()) return moved.value_or(detector()->threshold());
  if (moved.value_or(Fences::leastExcess) != Fences::leastExcess) {
    fail(Fault::badOption,
         "A rule has no threshold on scores to move. Change its own option, such as fold, and fit again.");
  }
  return Fences::leastExcess;
}

double OutlierReview::thresholdFlagging(std::size_t count) const {
  if (rankedScores_.empty()) return threshold();
  return threshold(count == 0 ? justAbove(rankedScores_.front()) : rankedScores_[std::min(count, ranking_.size()) - 1]);
}

std::size_t OutlierReview::flaggedCount(double threshold) const {
  return std::ranges::upper_bound(rankedScores_, threshold, std::greater()) - rankedScores_.begin();
}

std::vector<Explanation> OutlierReview::explain(std::span<const Row> rows, double threshold) const {
  const std::string_view name = recipe_.steps.back().info().name;
  std::vector<Explanation> explanations;
  for (const Row row : rows) {
    reportProgress(static_cast<double>(explanations.size()) / static_cast<double>(rows.size()));
    const Phase silent(0, 0);
    if (row >= table().rowCount()) {
      fail(Fault::badOption, "There is no row {}: the step gets {}, counted from 0.", row,
           counted(table().rowCount(), "row"));
    }
    const double score = opinion_.scores.number(row);
    Explanation& explanation = explanations.emplace_back(Explanation{
        .row = row,
        .sourceRow = table().lineage().sourceRow(row),
        .line = table().lineage().line(row),
        .score = score,
        .flagged = score >= threshold,
        .reasons =
            isRule() ? reasonsOf(*rule(), table(), row, strays_) : reasonsOf(*detector(), table(), row, ordinary_),
    });
    if (opinion_.votes) explanation.detectors = votesOf(*detector(), table(), row);
    if (!opinion_.votes) explanation.detectors = {{name.substr(name.find('.') + 1), explanation.flagged}};
  }
  return explanations;
}

Table OutlierReview::unflagged(double threshold) const {
  const std::vector<double> scores = opinion_.scores.numbers();
  std::vector<Row> kept = rowRange(0, scores.size());
  std::erase_if(kept, [&](Row row) { return scores[row] >= threshold; });
  return table().take(std::move(kept));
}

Table OutlierReview::treated(double threshold) const {
  if (!isRule() || !rule()->changesCells()) return unflagged(threshold);
  Run run("", Run::Mode::apply, 0);
  return step().apply(table(), run);
}

std::vector<ColumnEffect> OutlierReview::effectOn(std::span<const std::string> names, double threshold) const {
  const Table after = treated(threshold);
  std::vector<ColumnEffect> effects;
  for (const std::string& name : names) {
    requireNumbers(table(), name);
    effects.push_back({.column = name, .before = statisticsOf(table()[name]), .after = statisticsOf(after[name])});
  }
  return effects;
}

LineEffect OutlierReview::effectOnLine(std::string_view x, std::string_view y, double threshold) const {
  requireNumbers(table(), x);
  requireNumbers(table(), y);
  const auto lineIn = [&](const Table& rows) { return lineOf(rows[x], rows[y]); };
  const Line without = lineIn(unflagged(threshold));
  return {.before = lineIn(table()),
          .after = isRule() && rule()->changesCells() ? lineIn(treated(threshold)) : without,
          .withoutFlagged = without};
}

Fitted OutlierReview::withCut(double threshold, const std::optional<std::string>& action) const {
  if (isRule()) fail(Fault::badOption, "A rule's cut is its own option, such as fold. Change that, and fit again.");
  for (std::size_t at = stepsDone_; at < index(); ++at) {
    if (!differsAtFit(recipe_.steps[at])) continue;
    fail(Fault::badOption,
         "Step {} ({}) acts otherwise at fit than it did for this review. To move the cut, give reviewOutliers the fit "
         "of the steps before the detector, in place of the table.",
         at + 1, recipe_.steps[at].info().name);
  }
  Fitted moved{.table = table(), .recipe = recipe_, .report = input_.report};
  RecipeStep& last = moved.recipe.steps.back();
  Json given;
  last.describe(given);
  given.erase("contamination");
  given.erase("cut");
  given["threshold"] = threshold;
  if (action) given["action"] = *action;
  Run run(last.info().name, Run::Mode::fit, 0);
  asStep(index(), last.info().name, [&] {
    last = last.revised(given, [&](Step& step) { dynamic_cast<Detector&>(step).takeOver(*detector(), threshold); });
    moved.table = dynamic_cast<const Detector&>(last.step()).treat(table(), opinion_, run);
  });
  run.report().rowsRemoved = table().rowCount() - moved.table.rowCount();
  run.report().columnsAdded = moved.table.columnCount() - table().columnCount();
  moved.report.push_back(std::move(run.report()));
  return moved;
}

}  // namespace tw
