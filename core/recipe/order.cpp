#include "recipe/order.hpp"

#include <algorithm>
#include <array>
#include <ranges>

#include "recipe/step_pattern.hpp"

namespace tw {
namespace {

/// A pair of steps that belong the other way round. They are given as for `fitsAny`.
struct Hazard {
  std::string_view code;
  std::string_view earlier;
  std::string_view later;
  bool needsSharedColumn = true;
  std::string_view harm;  ///< Follows the earlier step's name in a sentence.
};

constexpr std::string_view treatOutliers = "outliers.:action=cap outliers.:action=drop outliers.:action=missing";
constexpr std::string_view addRows = "sample.over sample.smote sample.borderlineSmote sample.adasyn";

constexpr std::array hazards{
    Hazard{"mean_before_outliers", "impute.mean impute.regression scale.standard", treatOutliers, true,
           "took a mean before the outliers were treated, so they pulled it"},
    Hazard{"range_before_outliers", "scale.minMax:max= scale.maxAbs", treatOutliers, true,
           "took its range before the outliers were treated, so they squeezed the other values"},
    Hazard{"balancing_before_target_encoding", addRows, "encode.target", false,
           "made rows from others, which the encoding cannot learn from, so each only repeats a parent's code"},
    Hazard{"balancing_before_target_encoding", "sample.under sample.tomek sample.editedNeighbours", "encode.target",
           false, "changed the shares of the classes, so the target's means are not those of real rows"},
    Hazard{"scaling_before_logarithm", "scale.standard scale.robust scale.minMax",
           "transform.function:name=log transform.function:name=log1p transform.function:name=sqrt "
           "transform.function:name=reciprocal transform.power:method=box-cox",
           true, "moved the zero, and a logarithm, root or reciprocal needs values on their own scale"},
    Hazard{"balancing_before_dedupe", "sample.over", "rows.dedupe", false,
           "added copies of rows, which this step removes"},
    Hazard{"filling_before_missing_ratio", "impute.", "reduce.missingRatio", true,
           "filled the gaps that this step looks for"},
    Hazard{"learning_before_marking", "impute.mean impute.median impute.knn impute.regression impute.forest scale.",
           "values.markMissing", true, "learned from the markers of missing values as if they were values"},
};

/// The columns of `step` that the first of `earlier` worked on, under whatever names they had then.
std::vector<std::string> sharedColumns(std::span<const RecipeStep> earlier, const RecipeStep& step) {
  const Selector& columns = step.step().columns;
  std::vector<Field> fields;
  for (const std::string& name : columns) fields.push_back({.name = name, .cells = {}});
  Table then(fields);
  for (const RecipeStep& between : earlier | std::views::reverse) {
    if (renames(between)) then = between.step().invert(then);
  }
  std::vector<std::string> shared;
  for (const std::string& name : earlier.front().step().columns) {
    if (const auto index = then.find(name)) shared.push_back(columns[*index]);
  }
  return shared;
}

std::vector<Notice> orderWarnings(std::span<const RecipeStep> earlier, const RecipeStep& step) {
  std::vector<Notice> warnings;
  for (const Hazard& hazard : hazards) {
    if (!fitsAny(step, hazard.later)) continue;
    for (std::size_t index = 0; index < earlier.size(); ++index) {
      if (!fitsAny(earlier[index], hazard.earlier)) continue;
      const auto shared =
          hazard.needsSharedColumn ? sharedColumns(earlier.subspan(index), step) : std::vector<std::string>();
      if (hazard.needsSharedColumn && shared.empty()) continue;
      warnings.push_back(
          {.code = std::string(hazard.code),
           .message = say("{} {} ({}) {}. Move step {} ({}) before step {}.",
                          shared.empty() ? "Step" : say("For {}, step", listed(shared)), index + 1,
                          earlier[index].info().name, hazard.harm, earlier.size() + 1, step.info().name, index + 1),
           .column = shared.size() == 1 ? std::optional(shared.front()) : std::nullopt});
    }
  }
  return warnings;
}

}  // namespace

Table fitInOrder(std::span<const RecipeStep> earlier, RecipeStep& step, const Table& table, Run& run) {
  try {
    Table result = step.fit(table, run);
    std::ranges::move(orderWarnings(earlier, step), std::back_inserter(run.report().notices));
    return result;
  } catch (const Error& error) {
    if (error.fault() != Fault::badData) throw;
    const std::vector<Notice> warnings = orderWarnings(earlier, step);
    if (warnings.empty()) throw;
    fail(Fault::badData, "{} {}", error.what(), warnings.front().message);
  }
}

}  // namespace tw
