#include "base/characters.hpp"
#include "base/json_value.hpp"
#include "recipe/recipe_step.hpp"
#include "recipe/registry.hpp"

namespace tw {

constexpr auto namesOf(Scope) { return std::to_array<std::string_view>({"row", "table", "fitOnly"}); }

constexpr auto namesOf(Holds) { return std::to_array<std::string_view>({"nothing", "statistics", "values", "rows"}); }

namespace {

struct ManifestEntry {
  const StepType* type = nullptr;

  void fields(Archive& archive) const {
    StepInfo info = *type->info;
    std::vector<std::string_view> keywords = piecesOf(info.keywords, ", ");
    std::erase(keywords, "");
    Json example = parseJson(info.example, Fault::badOption, "The example");
    archive("name", info.name);
    archive("title", info.title);
    archive("help", info.help);
    archive("keywords", keywords);
    archive("example", example);
    archive("reference", info.reference);
    archive("differences", info.differences);
    archive("scope", info.scope);
    archive("learns", info.learns);
    archive("inverts", info.inverts);
    archive("optionsHold", info.optionsHold);
    archive("stateHolds", info.stateHolds);
    const RecipeStep step(*type);
    archive("options", step.options().all());
  }
};

}  // namespace

const StepType& stepTypeNamed(std::string_view name) {
  std::vector<std::string> names;
  for (const StepType& type : stepTypes()) {
    if (type.info->name == name) return type;
    names.emplace_back(type.info->name);
  }
  fail(Fault::unknownStep, "there is no step {}. {}", inQuotes(name), suggestion(name, names));
}

std::string manifestText() {
  std::vector<ManifestEntry> entries;
  for (const StepType& type : stepTypes()) entries.push_back({&type});
  return toJsonText(entries);
}

}  // namespace tw
