// A list of steps, fitted once and replayed on other tables.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "recipe/recipe_step.hpp"

namespace tw {

struct Recipe {
  std::uint64_t seed = 0;
  std::optional<Input> target = std::nullopt;  ///< As it was in the table first given.
  std::string reading = "null";                ///< That table's `Source::reading`.
  std::vector<RecipeStep> steps = {};
};

using Report = std::vector<StepReport>;

struct Fitted {
  Table table;
  Recipe recipe;
  Report report;
};

struct Applied {
  Table table;
  Report report;
};

struct FitSettings {
  std::optional<std::string> target = std::nullopt;
  std::uint64_t seed = 0;
};

/// `steps` is a list of `{ step, ...options }`. All are checked before the first runs.
Fitted fit(const Table& table, const Json& steps, const FitSettings& settings = {});

/// Goes on from an earlier fit, with the same result as fitting all of the steps at once.
Fitted extend(Fitted earlier, const Json& steps);

/// Learns nothing from `table`. Rows are kept by default where the recipe has a target.
Applied apply(const Recipe& recipe, const Table& table, std::optional<bool> keepRows = std::nullopt);

/// Undoes the steps that can be undone.
Table invert(const Recipe& recipe, const Table& table);

/// The steps alone, as JSON text that `fit` takes.
std::string stepsText(const Recipe& recipe);

/// The fitted recipe as JSON text, and back.
std::string recipeText(const Recipe& recipe);
Recipe loadRecipe(std::string_view text);

/// Runs `work`, and puts "Step 3 (scale.standard): " before the message of any Error. `index` counts from 0.
void asStep(std::size_t index, std::string_view name, FunctionRef<void()> work);

}  // namespace tw
