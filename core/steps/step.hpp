// What a step is. Each is one struct in one .cpp file, which ends with
//
//   template StepType defineStep<TheStep>();
//
// and has one line in recipe/registry.cpp. A family of steps shares a base that does all but what sets them apart.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "base/archive.hpp"
#include "base/error.hpp"
#include "steps/options.hpp"
#include "steps/run.hpp"
#include "steps/selector.hpp"
#include "steps/step_type.hpp"
#include "table/edit.hpp"
#include "table/table.hpp"

namespace tw {

/// What a step needs of its columns under `apply`.
enum class Needs : std::uint8_t {
  sameTypes,  ///< They are there, and are brought to the types that they had at fit.
  anyTypes,   ///< They are there.
  nothing,    ///< The step copes with their absence.
};

/// What a row's result depends on.
enum class Scope : std::uint8_t {
  row,      ///< That row alone, so that a stream can go through in batches.
  table,    ///< The other rows too.
  fitOnly,  ///< The step samples, and `apply` passes over it.
};

/// How much of the user's data a recipe holds for a step, beyond the names of columns.
enum class Holds : std::uint8_t { nothing, statistics, values, rows };

struct StepInfo {
  std::string_view name;
  std::string_view title;             ///< A command, as in a menu: "Fill with the median".
  std::string_view help;              ///< What it does and when to choose it, in a sentence or two.
  std::string_view keywords = "";     ///< Other words that people use for it, with commas between.
  std::string_view example = "{}";    ///< Options, as JSON, that work on docs/customers.csv with the target `churned`.
  std::string_view reference = "";    ///< What defines its right answer: "scikit-learn StandardScaler".
  std::string_view differences = "";  ///< How it departs from that reference.
  Takes takes = {};                   ///< Its `columns`.
  Needs needs = Needs::sameTypes;
  Scope scope = Scope::row;
  bool learns = true;  ///< It refuses to fit on no rows.
  bool inverts = false;
  Holds optionsHold = Holds::nothing;
  Holds stateHolds = Holds::nothing;
};

class Step {
 public:
  Step() = default;
  Step(const Step&) = delete;
  Step& operator=(const Step&) = delete;
  virtual ~Step() = default;

  /// Declares its options, other than `columns`.
  virtual void options(Options& /*option*/) {}

  /// Saves or loads what it learned. Options and frozen columns load first, so the state can be checked against them.
  virtual void state(Archive& /*archive*/) {}

  /// Learns from `table`, whose selected columns have been checked.
  virtual void learn(const Table& /*table*/, Run& /*run*/) {}

  /// Uses what it learned, and summarises.
  virtual Table apply(const Table& table, Run& run) const = 0;

  /// Overridden where the training rows get another result than new rows would.
  virtual Table fit(const Table& table, Run& run) {
    learn(table, run);
    return apply(table, run);
  }

  /// Undoes `apply` on those of its columns that `table` has.
  virtual Table invert(const Table& table) const { return table; }

  /// A column that the step's own options make its target, and that its Selectors therefore leave out.
  virtual std::optional<std::string> label() const { return std::nullopt; }

  Selector columns;
};

template <class TheStep>
StepType defineStep() {
  return {.info = &TheStep::info, .make = []() -> std::unique_ptr<Step> { return std::make_unique<TheStep>(); }};
}

}  // namespace tw
