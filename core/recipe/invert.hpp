#pragma once

#include <string>
#include <vector>

#include "recipe/recipe.hpp"

namespace tw {

struct Inversion {
  Table table;
  /// The columns of `table` that stay as a step that cannot be undone left them.
  std::vector<std::string> notUndone;
};

/// Undoes the recipe on whichever of its columns `table` has. It fails where that would mean undoing a step from
/// behind a later one that cannot be undone.
Inversion undo(const Recipe& recipe, const Table& table);

}  // namespace tw
