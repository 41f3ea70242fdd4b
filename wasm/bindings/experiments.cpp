// Cross-validating transforms and whole recipes.
#include "advice/compare_transforms.hpp"
#include "advice/judge_recipe.hpp"
#include "call.hpp"

namespace tw {
namespace {

void compare(Call& call) {
  TransformTrial trial;
  Options options;
  trial.options(options);
  options.load(call.json("trial"));
  call.reply(compareTransforms(call.table(), trial));
}

void judge(Call& call) {
  CrossValidation trial;
  std::optional<PlainModel> model;
  Options options;
  trial.options(options);
  options("model", model, "The model to fit after the recipe.");
  options.load(call.json("trial"));
  call.reply(judgeRecipe(call.table(), call.json("steps"), trial, model));
}

const Operations operations{
    {"compareTransforms", {"table", "trial"}, compare},
    {"judgeRecipe", {"table", "steps", "trial"}, judge},
};

}  // namespace
}  // namespace tw
