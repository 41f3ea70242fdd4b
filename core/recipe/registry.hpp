#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "steps/step_type.hpp"

namespace tw {

/// Every step, in the order of the reference.
const std::vector<StepType>& stepTypes();

/// Fails on an unknown name, and suggests the nearest.
const StepType& stepTypeNamed(std::string_view name);

/// The description of every step and option, as JSON text.
std::string manifestText();

}  // namespace tw
