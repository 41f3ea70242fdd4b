#include "recipe/recipe.hpp"

#include <algorithm>

#include "base/json_value.hpp"
#include "base/progress.hpp"
#include "csv/options.hpp"
#include "recipe/order.hpp"
#include "recipe/step_pattern.hpp"

namespace tw {
namespace {

/// Counts the rows and columns that a step added and removed. A renamed column is neither.
void countChanges(const Table& before, const Table& after, StepReport& report) {
  if (before.lineage().ids() != after.lineage().ids()) {
    report.rowsAdded = after.rowCount() - std::min(after.rowCount(), before.rowCount());
    report.rowsRemoved = before.rowCount() - std::min(after.rowCount(), before.rowCount());
  }
  const auto onlyIn = [](const Table& table, const Table& other) {
    std::vector<const Storage*> storages;
    for (const Field& field : table.fields()) {
      if (!other.find(field.name) && !field.standIn) storages.push_back(&field.cells.storage());
    }
    std::ranges::sort(storages);
    return storages;
  };
  const auto added = onlyIn(after, before);
  const auto removed = onlyIn(before, after);
  std::vector<const Storage*> renamed;
  std::ranges::set_intersection(added, removed, std::back_inserter(renamed));
  report.columnsAdded = added.size() - renamed.size();
  report.columnsRemoved = removed.size() - renamed.size();
}

/// Runs step `index` of a recipe, as one of the steps `first` to `end` that make up this piece of work.
struct Stage {
  std::size_t index;
  std::size_t first;
  std::size_t end;

  void run(const RecipeStep& step, Run::Mode mode, std::uint64_t seed, Table& table, Report& report,
           FunctionRef<Table(Run&)> work) const {
    const auto share = [&](std::size_t at) {
      return static_cast<double>(at - first) / static_cast<double>(end - first);
    };
    const Phase phase(share(index), share(index + 1));
    announceProgress(0);
    Run run(step.info().name, mode, Random(seed, index).bits());
    asStep(index, step.info().name, [&] {
      Table after = work(run);
      countChanges(table, after, run.report());
      table = std::move(after);
    });
    report.push_back(std::move(run.report()));
  }
};

std::vector<RecipeStep> parseSteps(const Json& steps, std::size_t first) {
  if (!steps.is_array()) fail(Fault::badOption, R"(The steps must be a list, such as [{{ "step": "rows.dedupe" }}].)");
  std::vector<RecipeStep> parsed;
  for (const Json& step : steps) {
    const bool named = step.contains("step") && step["step"].is_string();
    const std::string name = named ? step["step"].get<std::string>() : "";
    asStep(first + parsed.size(), name.size() < 40 ? name : "", [&] { parsed.push_back(RecipeStep::parse(step)); });
  }
  return parsed;
}

/// `table` with the recipe's target marked, or with a stand-in for it.
Table withTargetOf(const Recipe& recipe, const Table& table) {
  if (!recipe.target) return table.withTarget(std::nullopt);
  if (table.find(recipe.target->name)) return table.withTarget(recipe.target->name);
  std::vector<Field> fields = table.withTarget(std::nullopt).fields();
  fields.push_back({.name = recipe.target->name,
                    .cells = Column::allMissing(recipe.target->type, table.rowCount()),
                    .role = Role::target,
                    .standIn = true});
  return table.withFields(std::move(fields));
}

Table withoutStandIns(const Table& table) {
  std::vector<Field> fields = table.fields();
  return std::erase_if(fields, [](const Field& field) { return field.standIn; }) > 0
             ? table.withFields(std::move(fields))
             : table;
}

/// Tells, once for each column, of gaps where there were none at fit.
void noteNewGaps(const RecipeStep& step, const Table& table, Dictionary& told, Run& run) {
  if (step.info().scope == Scope::fitOnly || step.info().needs != Needs::sameTypes) return;
  for (const Input& input : step.inputs()) {
    const Field& field = table.field(input.name);
    if (input.hadGaps || field.standIn || told.find(input.name) >= 0) continue;
    const std::size_t gaps = field.cells.missingCount();
    if (gaps == 0) continue;
    told.add(input.name);
    run.notice("new_gaps", input.name, "{} has {} here, and had none at fit.", input.name,
               counted(gaps, "missing value"));
  }
}

/// Refuses a column whose values would be others had its file been read as the recipe's was.
void requireSameReading(const Recipe& recipe, const Table& table) {
  const std::string& reading = table.lineage().source().reading;
  if (reading == "null" || recipe.reading == "null") return;
  const ReadOptions now = recordedOptions(reading);
  if (now.ambiguous.empty()) return;
  const ReadOptions earlier = recordedOptions(recipe.reading);
  for (std::size_t index = 0; index < recipe.steps.size(); ++index) {
    const RecipeStep& step = recipe.steps[index];
    if (!usesInputs(step)) continue;
    asStep(index, step.info().name, [&] {
      for (const Input& input : step.inputs()) {
        if (std::ranges::count(now.ambiguous, input.name) > 0) requireSameMeaning(input.name, earlier, now);
      }
    });
  }
}

}  // namespace

void asStep(std::size_t index, std::string_view name, FunctionRef<void()> work) {
  try {
    work();
  } catch (const Error& error) {
    if (error.fault() == Fault::cancelled) throw;
    fail(error.fault(), "Step {}{}: {}", index + 1, name.empty() ? "" : say(" ({})", name), error.what());
  }
}

Fitted fit(const Table& table, const Json& steps, const FitSettings& settings) {
  Fitted start{.table = table.withTarget(settings.target),
               .recipe = {.seed = settings.seed, .reading = table.lineage().source().reading},
               .report = {}};
  if (const Field* target = start.table.target())
    start.recipe.target = Input{.name = target->name, .type = target->cells.type()};
  return extend(std::move(start), steps);
}

Fitted extend(Fitted earlier, const Json& steps) {
  auto& [table, recipe, report] = earlier;
  const std::size_t first = recipe.steps.size();
  for (RecipeStep& step : parseSteps(steps, first)) {
    const Stage stage{.index = recipe.steps.size(), .first = first, .end = first + steps.size()};
    stage.run(step, Run::Mode::fit, recipe.seed, table, report,
              [&](Run& run) { return fitInOrder(earlier.recipe.steps, step, earlier.table, run); });
    recipe.steps.push_back(std::move(step));
  }
  announceProgress(1);
  return earlier;
}

Applied apply(const Recipe& recipe, const Table& table, std::optional<bool> keepRows) {
  const Run::Mode mode = keepRows.value_or(recipe.target.has_value()) ? Run::Mode::applyKeepingRows : Run::Mode::apply;
  requireSameReading(recipe, table);
  Applied applied{.table = withTargetOf(recipe, table), .report = {}};
  Dictionary toldOfGaps;
  for (std::size_t index = 0; index < recipe.steps.size(); ++index) {
    const RecipeStep& step = recipe.steps[index];
    const Stage stage{.index = index, .first = 0, .end = recipe.steps.size()};
    stage.run(step, mode, recipe.seed, applied.table, applied.report, [&](Run& run) {
      noteNewGaps(step, applied.table, toldOfGaps, run);
      return step.apply(applied.table, run);
    });
  }
  announceProgress(1);
  applied.table = withoutStandIns(applied.table);
  return applied;
}

}  // namespace tw
