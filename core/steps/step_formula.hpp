#pragma once

#include <string>

#include "formula/formula.hpp"
#include "steps/step.hpp"

namespace tw {

/// The formula of a step, parsed once: at fit, or when the recipe is loaded.
class StepFormula {
 public:
  /// Checks it against the table, and notes the columns that it reads.
  void learn(const std::string& source, const Table& table, Run& run);
  void state(const std::string& source, const Archive& archive);

  /// With a notice for each cause that left rows without a value.
  Column evaluate(const Table& table, Run& run) const;
  Column test(const Table& table, Run& run) const;

  /// Whether it reads a target that the table lacks.
  bool readsStandIn(const Table& table) const;

 private:
  Formula formula_;
};

}  // namespace tw
