#pragma once

#include <memory>
#include <vector>

#include "steps/step.hpp"

namespace tw {

/// A step as a recipe holds it: with its type, and the columns that it read at fit. Once fitted it never changes, and
/// copies share it.
class RecipeStep {
 public:
  /// With every option at its default.
  explicit RecipeStep(const StepType& type);

  /// From `{ step, ...options }`.
  static RecipeStep parse(const Json& given);
  /// From what `save` wrote, which is untrusted.
  static RecipeStep load(const Json& saved);

  const StepInfo& info() const { return *type_->info; }
  const Step& step() const { return *step_; }
  const std::vector<Input>& inputs() const { return inputs_; }

  /// Its options, `columns` first, bound to the step.
  Options options() const;

  /// `{ step, ...options }`, with the defaults filled in and the selectors as they were given.
  void describe(Json& into) const;
  /// That, and all that it learned.
  void save(Json& into) const;

  Table fit(const Table& table, Run& run);
  Table apply(const Table& table, Run& run) const;

  /// `table` with the step's columns brought to the types that they had at fit.
  Table conform(const Table& table) const;

  /// The same fitted step with other options. `takeOver` gives the new step what this one has learned.
  RecipeStep revised(const Json& given, FunctionRef<void(Step&)> takeOver) const;

 private:
  void transferFitted(Archive& archive);

  const StepType* type_;
  std::shared_ptr<Step> step_;
  std::vector<Input> inputs_;
};

}  // namespace tw
