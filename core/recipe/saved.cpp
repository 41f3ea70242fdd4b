// A recipe as JSON. docs/recipes.md describes the format.

#include "base/json_value.hpp"
#include "base/limits.hpp"
#include "csv/options.hpp"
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

struct SavedTarget {
  std::string name;
  ColumnType type = ColumnType::number;

  void fields(Archive& archive) {
    archive("name", name);
    archive("type", type);
  }
};

void requireWithinLimit(std::string_view text, std::string_view wayOut) {
  if (text.size() <= limits::recipeBytes) return;
  fail(Fault::tooLarge, "The recipe is {}, and the limit is {}. {}", byteSize(text.size()),
       byteSize(limits::recipeBytes), wayOut);
}

Recipe recipeIn(const Json& saved) {
  Recipe recipe;
  Archive archive = Archive::loading(saved);
  std::optional<SavedTarget> target;
  Json reading;
  archive("seed", recipe.seed);
  archive("target", target);
  archive("reading", reading);
  if (target) recipe.target = Input{.name = target->name, .type = target->type};
  parseReadOptions(reading);
  recipe.reading = jsonText(reading);
  archive.require(saved.contains("steps") && saved["steps"].is_array(), "a list of steps");
  for (const Json& step : saved["steps"]) {
    asStep(recipe.steps.size(), "", [&] { recipe.steps.push_back(RecipeStep::load(step)); });
  }
  return recipe;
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
  if (recipe.target) save(SavedTarget{recipe.target->name, recipe.target->type}, saved["target"]);
  Json& steps = saved["steps"] = Json::array();
  for (const RecipeStep& step : recipe.steps) step.save(steps.emplace_back());
  std::string text = jsonText(saved);
  requireWithinLimit(text, "Fit it on a sample of the rows, or save its steps alone.");
  return text;
}

Recipe loadRecipe(std::string_view text) {
  requireWithinLimit(text, "Check that it is the right file.");
  const Json saved = parseJson(text, Fault::badRecipe, "The recipe");
  requireKnownFormat(saved);
  try {
    return recipeIn(saved);
  } catch (const Error& error) {
    if (error.fault() == Fault::cancelled || error.fault() == Fault::tooLarge) throw;
    // Steps and options are added without a new format.
    const bool mayBeNewer = error.fault() == Fault::unknownStep || error.fault() == Fault::unknownOption;
    fail(Fault::badRecipe, "{}{}", error.what(),
         mayBeNewer ? " If a newer tablewash made this recipe, update tablewash." : "");
  }
}

}  // namespace tw
