// The manual's table, on which every step has an example.
#pragma once

#include <string>
#include <vector>

#include "recipe/recipe.hpp"

namespace tw::test {

inline constexpr const char* exampleTarget = "churned";

const Table& customers();

Fitted fitExample(const StepInfo& info, const Table& table);

/// Each column's name, type and cells, as a line.
std::vector<std::string> contentsOf(const Table& table);

}  // namespace tw::test
