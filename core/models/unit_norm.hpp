#pragma once

#include <array>
#include <span>
#include <string_view>
#include <vector>

#include "table/column.hpp"

namespace tw {

enum class Norm : std::uint8_t { l2, l1, max };

constexpr auto namesOf(Norm) { return std::to_array<std::string_view>({"l2", "l1", "max"}); }

/// The columns with each row divided by the norm of its known cells. A row of zeros stays.
std::vector<Column> withUnitNorm(std::span<const Column> columns, Norm norm);

}  // namespace tw
