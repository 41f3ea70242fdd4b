// Work on each different value of a column once, however often it stands.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "base/function_ref.hpp"
#include "table/column.hpp"

namespace tw {

/// For each of `codes`, that cell of `values`; a missing one for -1.
Column spread(const Column& values, std::span<const std::int32_t> codes);

/// The first cell of `cell`, `count` times.
Column repeated(const Column& cell, std::size_t count);

/// What `change` makes of the different values of `column`, the missing one among them, put back in their rows. Text
/// that seldom repeats is given as it is.
Column mapDistinct(const Column& column, FunctionRef<Column(const Column&)> change);

/// The same where it makes several columns.
std::vector<Column> expandDistinct(const Column& column, FunctionRef<std::vector<Column>(const Column&)> expand);

}  // namespace tw
