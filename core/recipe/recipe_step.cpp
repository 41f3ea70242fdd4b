#include "recipe/recipe_step.hpp"

#include "base/json_value.hpp"
#include "csv/convert.hpp"
#include "recipe/registry.hpp"

namespace tw {
namespace {

/// Gives each selected column that has no value, and so could be of any type, one that the selector takes.
Table retypeEmptyColumns(Table table, const Selector& selector) {
  std::optional<TableEdit> edit;
  for (const std::string& name : selector) {
    const Column& cells = table[name];
    if (selector.takes().types.has(cells.type()) || cells.missingCount() < cells.size()) continue;
    if (!edit) edit.emplace(table);
    edit->set(name, Column::allMissing(selector.takes().types.members().front(), cells.size()));
  }
  return edit ? std::move(*edit).finish() : std::move(table);
}

struct FrozenSelectors {
  Options options;

  void fields(Archive& archive) {
    for (const Option& option : options.all()) {
      if (option.selector() != nullptr) option.selector()->frozenFields(archive, option.name());
    }
  }
};

struct Learned {
  Step* step;

  void fields(Archive& archive) const { step->state(archive); }
};

/// Refuses a loaded selector that names a column twice, or one that the step did not read as a type that it takes.
void requireInputsFor(const Selector& selector, const std::vector<Input>& inputs, const Archive& archive) {
  Dictionary names;
  for (const Input& input : inputs) names.add(input.name);
  archive.require(names.labels().size() == inputs.size(), "each input once");
  std::vector<bool> seen(inputs.size());
  for (const std::string& name : selector) {
    const std::int32_t index = names.find(name);
    archive.require(index >= 0 && !seen[index] && selector.takes().types.has(inputs[index].type),
                    "an input of the right type for each of its columns");
    seen[index] = true;
  }
}

}  // namespace

RecipeStep::RecipeStep(const StepType& type) : type_(&type), step_(type.make()) {
  step_->columns = Selector(info().takes);
}

Options RecipeStep::options() const {
  Options options;
  if (info().takes.byDefault != ByDefault::unused) options("columns", step_->columns, "The columns to work on.");
  step_->options(options);
  for (Option& option : options.all()) {
    if (option.selector() != nullptr && option.selector()->takes().byDefault == ByDefault::required) option.required();
  }
  return options;
}

RecipeStep RecipeStep::parse(const Json& given) {
  if (!given.contains("step") || !given["step"].is_string()) {
    fail(Fault::badOption, R"(a step must be an object that names it, such as {{ "step": "impute.median" }}.)");
  }
  RecipeStep step(stepTypeNamed(given["step"].get_ref<const std::string&>()));
  Json options = given;
  options.erase("step");
  step.options().load(options);
  return step;
}

RecipeStep RecipeStep::revised(const Json& given, FunctionRef<void(Step&)> takeOver) const {
  RecipeStep step = parse(given);
  step.inputs_ = inputs_;
  step.step_->columns = step_->columns;
  takeOver(*step.step_);
  return step;
}

void RecipeStep::describe(Json& into) const {
  into["step"] = info().name;
  options().save(into);
}

void RecipeStep::transferFitted(Archive& archive) {
  FrozenSelectors selectors{options()};
  Learned learned{step_.get()};
  archive("inputs", inputs_);
  archive("chosen", selectors);
  for (const Option& option : selectors.options.all()) {
    if (archive.loads() && option.selector() != nullptr) requireInputsFor(*option.selector(), inputs_, archive);
  }
  archive("state", learned);
}

void RecipeStep::save(Json& into) const {
  describe(into["given"]);
  Archive archive = Archive::saving(into);
  RecipeStep(*this).transferFitted(archive);
}

RecipeStep RecipeStep::load(const Json& saved) {
  Archive archive = Archive::loading(saved);
  Json given;
  archive("given", given);
  RecipeStep step = parse(given);
  step.transferFitted(archive);
  return step;
}

Table RecipeStep::fit(const Table& table, Run& run) {
  if (info().learns && table.rowCount() == 0) fail(Fault::badData, "the table has no rows to learn from.");
  Table checked = table;
  Options all = options();
  for (const Option& option : all.all()) {
    Selector* const selector = option.selector();
    if (selector == nullptr) continue;
    selector->freeze(checked, step_->label());
    checked = retypeEmptyColumns(checked, *selector);
    for (const std::string& name : *selector) run.reads(checked, name, selector->takes().types);
  }
  Table result = step_->fit(checked, run);
  Dictionary names;
  for (Input& input : run.inputs()) {
    if (static_cast<std::size_t>(names.add(input.name)) == inputs_.size()) inputs_.push_back(std::move(input));
  }
  return result;
}

Table RecipeStep::conform(const Table& table) const {
  if (info().needs == Needs::nothing) return table;
  std::optional<TableEdit> edit;
  for (const Input& input : inputs_) {
    const Column& cells = table[input.name];
    if (cells.type() == input.type || info().needs == Needs::anyTypes) continue;
    const auto [converted, misfit] = convertLosslessly(cells, input.type);
    if (misfit) {
      fail(Fault::wrongType,
           "column {} was of the type {} at fit, but here it has {} on {}. Mend the cell, or add columns.cast.",
           inQuotes(input.name), nameOf(input.type), inQuotes(cells.text(*misfit)), table.lineage().place(*misfit));
    }
    if (!edit) edit.emplace(table);
    edit->set(input.name, converted);
  }
  return edit ? std::move(*edit).finish() : table;
}

Table RecipeStep::apply(const Table& table, Run& run) const {
  if (info().scope != Scope::fitOnly) return step_->apply(conform(table), run);
  run.summarise("Left the rows as they are: sampling runs at fit only.");
  return table;
}

}  // namespace tw
