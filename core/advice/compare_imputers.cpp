#include "advice/compare_imputers.hpp"

#include <algorithm>
#include <cmath>

#include "base/json_value.hpp"
#include "base/progress.hpp"
#include "recipe/recipe.hpp"
#include "stats/order.hpp"
#include "stats/tally.hpp"
#include "steps/features.hpp"
#include "table/categories.hpp"
#include "table/splice.hpp"

namespace tw {
namespace {

constexpr std::size_t fewestKnown = 10;

Json suitedImputers(ColumnType type) {
  std::vector<std::string_view> methods{"mode", "random", "carry", "knn"};
  if (type == ColumnType::number) methods = {"mean", "median", "random", "carry", "interpolate", "knn", "regression"};
  if (type != ColumnType::date) methods.emplace_back("forest");
  Json steps;
  for (const std::string_view method : methods) steps.push_back({{"step", say("impute.{}", method)}});
  return steps;
}

Json candidatesFor(const Field& field, const Json& given) {
  Json steps = given.is_null() ? suitedImputers(field.cells.type()) : given;
  const auto isImputer = [](const Json& step) {
    return step.contains("step") && step["step"].is_string() && step["step"].get<std::string>().starts_with("impute.");
  };
  if (!steps.is_array() || steps.empty() || !std::all_of(steps.begin(), steps.end(), isImputer)) {
    fail(Fault::badOption, R"(The option imputers must be a list of imputers, such as [{{ "step": "impute.knn" }}].)");
  }
  for (Json& step : steps) step["columns"] = Json::array({field.name});
  return steps;
}

/// Up to `most` of the rows that have the column, in their order.
Table knownRows(const Table& table, const Field& field, std::size_t most, Random& random) {
  std::vector<Row> known = rowsExcept(table.rowCount(), field.cells.missingRows());
  if (known.size() < fewestKnown) {
    fail(Fault::badData, "Column {} has {}, and comparing imputers needs at least {}.", inQuotes(field.name),
         counted(known.size(), "known value"), fewestKnown);
  }
  const std::vector<Row> chosen = random.choose(most, known.size());
  return table.take(std::move(known)).take(chosen);
}

double greatestGapInShares(const Tally& truth, const Tally& filled) {
  if (filled.total() == 0) return 1;
  const auto share = [](const Tally& tally, double value) {
    return static_cast<double>(tally.countUpTo(value)) / static_cast<double>(tally.total());
  };
  double gap = 0;
  for (const Tally* tally : {&truth, &filled}) {
    for (const double value : tally->values())
      gap = std::max(gap, std::abs(share(truth, value) - share(filled, value)));
  }
  return gap;
}

ImputerScore scoreNumbers(const Feature& scale, const Column& truth, const Column& filled) {
  double squares = 0;
  for (Row row = 0; row < truth.size(); ++row) {
    const double error = filled.isMissing(row) ? 1 : scale.scaled(filled.number(row)) - scale.scaled(truth.number(row));
    squares += error * error;
  }
  return {.step = {},
          .error = std::sqrt(squares / static_cast<double>(truth.size())),
          .distortion = greatestGapInShares(Tally(truth), Tally(filled))};
}

ImputerScore scoreCategories(const Column& truth, const Column& filled) {
  Categories wanted = categorize(truth);
  const std::vector<std::int32_t> got = lookUp(filled, wanted.values);
  double wrong = 0;
  double surplus = 0;
  for (Row row = 0; row < got.size(); ++row) {
    wrong += got[row] == wanted.codes[row] ? 0 : 1;
    if (got[row] >= 0 && wanted.counts[got[row]] > 0) {
      --wanted.counts[got[row]];
    } else {
      surplus += 1;
    }
  }
  const auto count = static_cast<double>(got.size());
  return {.step = {}, .error = wrong / count, .distortion = surplus / count};
}

std::vector<ImputerScore> ranked(std::vector<ImputerScore> scores) {
  std::vector<double> sums;
  for (ImputerScore& score : scores) {
    for (const ImputerScore& other : scores) {
      score.errorRank += other.error < score.error ? 1 : 0;
      score.distortionRank += other.distortion < score.distortion ? 1 : 0;
    }
    sums.push_back(score.error + score.distortion);
  }
  std::vector<ImputerScore> sorted;
  for (const Row place : sortedRows(sums)) sorted.push_back(std::move(scores[place]));
  return sorted;
}

std::string summaryOf(const ImputerComparison& comparison, const std::string& column, bool isAmount) {
  const ImputerScore& best = comparison.imputers.front();
  return say("Of {} on {} of {}, {} did best, with {}.", counted(comparison.imputers.size(), "imputer"),
             counted(comparison.hiddenCount, "hidden value"), column, Json::parse(best.step)["step"].get<std::string>(),
             isAmount ? say("an error of {:.2f} deviations", best.error) : say("{:.0f}% wrong", 100 * best.error));
}

}  // namespace

void ImputerTrial::options(Options& option) {
  option("column", column, "The column whose values are hidden and filled.").column().required();
  option("target", target, "A column that no imputer may predict from.").column();
  option("hide", hide, "The share of the known values to hide.").above(0).atMost(0.9);
  option("maxRows", maxRows, "A larger table is sampled down to so many rows.").atLeast(fewestKnown);
  option("seed", seed, "Sets every random choice.");
}

void ImputerScore::fields(Archive& archive) {
  Json parsed = Json::parse(step);
  archive("step", parsed);
  archive("error", error);
  archive("distortion", distortion);
  archive("unfilled", unfilled);
  archive("errorRank", errorRank);
  archive("distortionRank", distortionRank);
}

void ImputerComparison::fields(Archive& archive) {
  archive("rowCount", rowCount);
  archive("hiddenCount", hiddenCount);
  archive("imputers", imputers);
  archive("summary", summary);
}

ImputerComparison compareImputers(const Table& table, const Json& imputers, const ImputerTrial& trial) {
  const Field& field = table.field(trial.column);
  const Json candidates = candidatesFor(field, imputers);
  FitSettings settings{.target = trial.target, .seed = trial.seed};
  if (!trial.target && table.target() != nullptr) settings.target = table.target()->name;

  Random random(trial.seed);
  const Table sample = knownRows(table, field, trial.maxRows, random);
  const double hiddenCount = std::max(1.0, std::round(trial.hide * static_cast<double>(sample.rowCount())));
  const std::vector<Row> hidden = random.choose(static_cast<std::size_t>(hiddenCount), sample.rowCount());
  const Column truth = sample[field.name].take(hidden);
  TableEdit edit(sample);
  edit.set(field.name, erase(sample[field.name], hidden));
  const Table holed = std::move(edit).finish();

  const bool isAmount = truth.type() == ColumnType::number || truth.type() == ColumnType::date;
  const Feature scale = Features(sample, {&field.name, 1})[0];
  const auto count = static_cast<double>(candidates.size());
  std::vector<ImputerScore> scores;
  for (const Json& step : candidates) {
    const auto done = static_cast<double>(scores.size());
    const Phase phase(done / count, (done + 1) / count);
    const Column filled = fit(holed, Json::array({step}), settings).table[field.name].take(hidden);
    ImputerScore& score =
        scores.emplace_back(isAmount ? scoreNumbers(scale, truth, filled) : scoreCategories(truth, filled));
    score.step = jsonText(step);
    score.unfilled = filled.missingCount();
  }
  ImputerComparison comparison{
      .rowCount = sample.rowCount(), .hiddenCount = hidden.size(), .imputers = ranked(std::move(scores))};
  comparison.summary = summaryOf(comparison, field.name, isAmount);
  return comparison;
}

}  // namespace tw
