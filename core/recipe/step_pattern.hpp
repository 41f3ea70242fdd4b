#pragma once

#include <string_view>

#include "recipe/recipe_step.hpp"

namespace tw {

/// Whether `step` fits one of `patterns`, which have spaces between them. A pattern is the start of a step's name,
/// and may go on to ask for an option's value, or for its absence: "impute. outliers.iqr:action=cap scale.minMax:min=".
bool fitsAny(const RecipeStep& step, std::string_view patterns);

/// Whether it changes only the names of columns.
inline bool renames(const RecipeStep& step) { return fitsAny(step, "columns.rename columns.cleanNames"); }

/// Whether the cells of its inputs have a part in its result, be it only under another name.
inline bool usesInputs(const RecipeStep& step) { return step.info().needs != Needs::nothing || renames(step); }

}  // namespace tw
