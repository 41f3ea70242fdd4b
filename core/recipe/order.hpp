// Orders of steps that do harm.
#pragma once

#include <span>

#include "recipe/recipe_step.hpp"

namespace tw {

/// Fits `step`. Where it belongs before one of the `earlier` steps, its report says so; or its error does, since the
/// order may be the cause of that.
Table fitInOrder(std::span<const RecipeStep> earlier, RecipeStep& step, const Table& table, Run& run);

}  // namespace tw
