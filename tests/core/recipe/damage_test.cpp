// A saved recipe is untrusted. Each step's example is damaged in every place, and the sanitizers watch what follows.
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/generators/catch_generators_range.hpp>

#include "base/json_value.hpp"
#include "recipe/registry.hpp"
#include "support/examples.hpp"

using namespace tw;
using namespace tw::test;

namespace {

std::vector<Json> damagedForms(const Json& value) {
  if (value.is_number()) return {-1, 0, 1e9, nullptr};
  if (value.is_boolean()) return {!value.get<bool>()};
  if (value.is_string()) return {"text", "number", "plan"};
  if (!value.is_array() || value.empty()) return {Json::array({0})};
  Json shorter = value;
  Json longer = value;
  shorter.erase(shorter.size() - 1);
  longer.push_back(value.back());
  return {Json::array(), shorter, longer};
}

/// Calls `visit` with `value` damaged in each way, and so for all within it. Of a list, the first item stands for all.
void damage(Json& value, const std::string& path, FunctionRef<void(const std::string&)> visit) {
  if (value.is_object()) {
    for (const auto& [key, member] : value.items()) damage(member, path + "/" + key, visit);
    return;
  }
  for (Json& form : damagedForms(value)) {
    value.swap(form);
    visit(path);
    value.swap(form);
  }
  if (value.is_array() && !value.empty()) damage(value.front(), path + "/0", visit);
}

}  // namespace

TEST_CASE("a damaged recipe is refused or runs, and never crashes") {
  const StepInfo& info = *GENERATE(from_range(stepTypes())).info;
  CAPTURE(info.name);
  const Table few = customers().take({0, 8, 12, 16, 32});
  Json saved = Json::parse(recipeText(fitExample(info, customers().take(rowRange(0, 40))).recipe));
  std::size_t refusals = 0;
  damage(saved["steps"], "", [&](const std::string& path) {
    CAPTURE(path);
    try {
      const Recipe recipe = loadRecipe(saved.dump());
      invert(recipe, tw::apply(recipe, few).table);
    } catch (const Error&) {
      ++refusals;
    }
  });
  CHECK(refusals > 0);
}
