#include "recipe/invert.hpp"

#include <map>

#include "recipe/step_pattern.hpp"

namespace tw {
namespace {

/// Of the steps that cannot be undone, those that leave their `columns` in the same units, so that earlier steps still
/// can be; and those that only read theirs, to drop them or to make others. Any other step is taken to rewrite them.
constexpr std::string_view keepUnits =
    "impute. outliers. rows. values.markMissing values.edit bin.:output=mean bin.:output=median bin.:output=boundary";
constexpr std::string_view onlyRead = "reduce. columns.keep columns.drop columns.split columns.join columns.dateParts";

/// Steps whose work a user may expect to see undone.
constexpr std::string_view reshaping = "encode. scale. bin. reduce.";

/// No rows, and the columns both of `table` and of the table that `step` was fitted on.
Table emptyInputFor(const RecipeStep& step, const Table& table) {
  Dictionary names;
  std::vector<Field> fields;
  const auto add = [&](const std::string& name, ColumnType type) {
    if (static_cast<std::size_t>(names.add(name)) < fields.size()) return;
    fields.push_back({.name = name, .cells = Column::allMissing(type, 0)});
  };
  for (const Input& input : step.inputs()) add(input.name, input.type);
  for (const Field& field : table.fields()) add(field.name, field.cells.type());
  return Table(fields);
}

/// The columns of `table` that are not what they were before `step`, which cannot be undone. Running it on no rows
/// shows which names it makes or removes.
std::vector<std::string> columnsLostTo(const RecipeStep& step, const Table& table) {
  const Table before = emptyInputFor(step, table);
  Run run(step.info().name, Run::Mode::applyKeepingRows, 0);
  const Table after = step.apply(before, run);
  Dictionary touched;
  if (!fitsAny(step, onlyRead) && step.info().scope != Scope::fitOnly) {
    for (const std::string& name : step.step().columns) touched.add(name);
  }
  const bool inSameUnits = fitsAny(step, keepUnits);
  std::vector<std::string> lost = table.names();
  std::erase_if(lost, [&](const std::string& name) {
    if (!after.find(name)) return false;
    return touched.find(name) >= 0 ? inSameUnits : &after[name].storage() == &before[name].storage();
  });
  return lost;
}

class Undoing {
 public:
  Undoing(const Recipe& recipe, Table table) : recipe_(recipe), table_(std::move(table)) {}

  void undoStep(std::size_t index) {
    const RecipeStep& step = recipe_.steps[index];
    if (!step.info().inverts) {
      for (std::string& name : columnsLostTo(step, table_)) stuck_.try_emplace(std::move(name), index);
    } else if (renames(step)) {
      undoRenaming(step);
    } else if (fitsAny(step, "transform.polynomial")) {
      table_ = step.step().invert(table_);
      std::erase_if(stuck_, [&](const auto& entry) { return !table_.find(entry.first); });
    } else {
      undoValues(step);
    }
  }

  Inversion finish() const {
    std::vector<std::string> names;
    std::map<std::size_t, std::vector<std::string>> namesByStep;
    for (const auto& [name, index] : stuck_) {
      names.push_back(name);
      if (fitsAny(recipe_.steps[index], reshaping)) namesByStep[index].push_back(name);
    }
    std::vector<Notice> notices;
    notices.reserve(namesByStep.size());
    for (const auto& [index, left] : namesByStep) {
      notices.push_back({.code = "not_undone",
                         .message = say("Step {} ({}) cannot be undone, so its result stays in {}.", index + 1,
                                        recipe_.steps[index].info().name, listed(left))});
    }
    return {.table = Table(table_.fields(), table_.lineage().withNotices(notices)), .notUndone = std::move(names)};
  }

 private:
  void undoRenaming(const RecipeStep& step) {
    const Table renamed = step.step().invert(table_);
    std::map<std::string, std::size_t> stuck;
    for (const auto& [name, index] : stuck_) stuck[renamed.fields()[table_.indexOf(name)].name] = index;
    stuck_ = std::move(stuck);
    table_ = renamed;
  }

  void undoValues(const RecipeStep& step) {
    for (const std::string& name : step.step().columns) {
      if (stuck_.contains(name)) refuse(name);
    }
    table_ = step.step().invert(table_);
    for (const auto& [name, index] : stuck_) {
      if (!table_.find(name)) refuse(name);
    }
  }

  [[noreturn]] void refuse(const std::string& name) const {
    const std::size_t index = stuck_.at(name);
    fail(Fault::badData,
         "it cannot be undone for column {}, because step {} ({}) came after it and cannot be undone. Drop that "
         "column before inverting.",
         inQuotes(name), index + 1, recipe_.steps[index].info().name);
  }

  const Recipe& recipe_;
  Table table_;
  /// The columns that a step made, or changed beyond undoing, and the index of the last such step.
  std::map<std::string, std::size_t> stuck_;
};

}  // namespace

Inversion undo(const Recipe& recipe, const Table& table) {
  Undoing undoing(recipe, table);
  for (std::size_t index = recipe.steps.size(); index-- > 0;) {
    asStep(index, recipe.steps[index].info().name, [&] { undoing.undoStep(index); });
  }
  return undoing.finish();
}

Table invert(const Recipe& recipe, const Table& table) { return undo(recipe, table).table; }

}  // namespace tw
