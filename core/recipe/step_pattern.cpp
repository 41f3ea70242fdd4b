#include "recipe/step_pattern.hpp"

#include <algorithm>

#include "base/characters.hpp"
#include "base/json_value.hpp"

namespace tw {
namespace {

/// As text; empty where it is left out.
std::string optionOf(const RecipeStep& step, std::string_view name) {
  Json options;
  step.describe(options);
  const Json& value = options[std::string(name)];
  if (value.is_null()) return {};
  return value.is_string() ? value.get<std::string>() : jsonText(value);
}

}  // namespace

bool fitsAny(const RecipeStep& step, std::string_view patterns) {
  return std::ranges::any_of(piecesOf(patterns, " "), [&](std::string_view pattern) {
    const std::vector<std::string_view> parts = piecesOf(pattern, ":");
    if (!step.info().name.starts_with(parts.front())) return false;
    if (parts.size() == 1) return true;
    const std::vector<std::string_view> option = piecesOf(parts.back(), "=");
    return optionOf(step, option.front()) == option.back();
  });
}

}  // namespace tw
