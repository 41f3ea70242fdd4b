// A recipe as JSON. docs/recipes.md describes the format.
#include "base/json_value.hpp"

#include "base/limits.hpp"
#include "recipe/recipe.hpp"

namespace tw {
namespace {

constexpr int formatVersion = 1;

void requireKnownFormat(const Json& saved) {
  if (saved.is_array()) {
    fail(Fault::badRecipe, "This is a list of steps, and not a fitted recipe. Fit the steps on a table first.");
  }
  if (!saved.contains("tablewash") || !saved["tablewash"].is_number_unsigned() || saved["tablewash"] == 0) {
    fail(Fault::badRecipe, "This is not a tablewash recipe: it has no format version.");
  }
  if (saved["tablewash"] > formatVersion) {
    fail(Fault::badRecipe,
         "This recipe is in format {}, which is newer than the {} that this tablewash reads. Update tablewash.",
         jsonText(saved["tablewash"]), formatVersion);
  }
}

}  // namespace

std::string stepsText(const Recipe& recipe) {
  Json steps = Json::array();
  for (const RecipeStep& step : recipe.steps) step.describe(steps.emplace_back());
  return jsonText(steps);
}

std::string recipeText(const Recipe& recipe) {
  Json saved;
  saved["tablewash"] = formatVersion;
  saved["seed"] = recipe.seed;
  saved["reading"] = Json::parse(recipe.reading);
  if (recipe.target) save(*recipe.target, saved["target"]);
  Json& steps = saved["steps"] = Json::array();
  for (const RecipeStep& step : recipe.steps) step.save(steps.emplace_back());
  return jsonText(saved);
}

Recipe loadRecipe(std::string_view text) {
  if (text.size() > limits::recipeBytes) {
    fail(Fault::tooLarge, "The recipe is {}, and the limit is {}.", byteSize(text.size()),
         byteSize(limits::recipeBytes));
  }
  const Json saved = parseJson(text, Fault::badRecipe, "The recipe");
  requireKnownFormat(saved);
  Recipe recipe;
  Archive archive = Archive::loading(saved);
  Json reading;
  archive("seed", recipe.seed);
  archive("target", recipe.target);
  archive("reading", reading);
  recipe.reading = jsonText(reading);
  archive.require(saved.contains("steps") && saved["steps"].is_array(), "a list of steps");
  for (const Json& step : saved["steps"]) {
    asStep(recipe.steps.size(), "", [&] { recipe.steps.push_back(RecipeStep::load(step)); });
  }
  return recipe;
}

}  // namespace tw
