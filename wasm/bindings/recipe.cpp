// Fitting, applying, saving and loading recipes.
#include "recipe/recipe.hpp"

#include "call.hpp"
#include "recipe/batches.hpp"
#include "recipe/registry.hpp"

namespace tw {
namespace {

const Recipe& recipeOf(const Call& call) { return call.resource<Recipe>("recipe", "recipe"); }

void replyFitted(Call& call, Fitted fitted) {
  call.reply("table", call.keep(std::move(fitted.table)));
  call.reply("recipe", call.keep("recipe", std::move(fitted.recipe)));
  call.reply("report", fitted.report);
}

void fitSteps(Call& call) {
  const FitSettings settings{.target = call.get<std::optional<std::string>>("target"),
                             .seed = call.get<std::uint64_t>("seed", 0)};
  replyFitted(call, fit(call.table(), call.json("steps"), settings));
}

void extendFit(Call& call) {
  replyFitted(call, extend({.table = call.table(), .recipe = recipeOf(call), .report = {}}, call.json("steps")));
}

void replyApplied(Call& call, Applied applied) {
  call.reply("table", call.keep(std::move(applied.table)));
  call.reply("report", applied.report);
}

void applyRecipe(Call& call) {
  replyApplied(call, apply(recipeOf(call), call.table(), call.get<std::optional<bool>>("keepRows")));
}

void openBatches(Call& call) {
  const BatchRun run(recipeOf(call), call.get<std::optional<bool>>("keepRows"), call.get<bool>("writesCommas"));
  call.reply(call.keep("run", run));
}

void applyToBatch(Call& call) { replyApplied(call, call.resource<BatchRun>("run", "run").apply(call.table())); }

void describe(Call& call) {
  const Recipe& recipe = recipeOf(call);
  call.replyParsed("steps", stepsText(recipe));
  call.replyParsed("source", recipe.reading);
  call.reply("seed", recipe.seed);
  if (recipe.target) call.reply("target", recipe.target->name);
}

void load(Call& call) {
  const auto text = call.input<char>("text");
  call.reply(call.keep("recipe", loadRecipe({text.data(), text.size()})));
}

const Operations operations{
    {"fit", {"table", "steps", "target", "seed"}, fitSteps},
    {"extend", {"table", "recipe", "steps"}, extendFit},
    {"manifest", {}, [](Call& call) { call.reply(call.output(manifestText())); }},
    {"recipe.apply", {"recipe", "table", "keepRows"}, applyRecipe},
    {"recipe.invert",
     {"recipe", "table"},
     [](Call& call) { call.reply(call.keep(invert(recipeOf(call), call.table()))); }},
    {"batches.open", {"recipe", "keepRows", "writesCommas"}, openBatches},
    {"batches.apply", {"run", "table"}, applyToBatch},
    {"recipe.copy", {"recipe"}, [](Call& call) { call.reply(call.keep("recipe", recipeOf(call))); }},
    {"recipe.describe", {"recipe"}, describe},
    {"recipe.save", {"recipe"}, [](Call& call) { call.reply(call.output(recipeText(recipeOf(call)))); }},
    {"recipe.load", {"text"}, load},
};

}  // namespace
}  // namespace tw
