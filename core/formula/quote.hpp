// Names and values as the source of a formula. Whatever they hold, they stay a name and a value.
#pragma once

#include <string>
#include <string_view>

#include "table/literal.hpp"

namespace tw {

/// age, or `Selling cost`.
std::string formulaName(std::string_view name);

/// 1.5, "Oslo", true or null.
std::string formulaValue(const Literal& value);

}  // namespace tw
