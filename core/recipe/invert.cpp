#include "recipe/recipe.hpp"

namespace tw {

Table invert(const Recipe& recipe, const Table& table) {
  Table undone = table;
  for (std::size_t index = recipe.steps.size(); index-- > 0;) {
    const RecipeStep& step = recipe.steps[index];
    asStep(index, step.info().name, [&] { undone = step.step().invert(undone); });
  }
  return undone;
}

}  // namespace tw
