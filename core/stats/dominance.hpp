// How much of a column, of any type, one value fills. Missing cells are left out.
#pragma once

#include <optional>

#include "table/column.hpp"

namespace tw {

/// Whether no two cells differ.
bool isConstant(const Column& column);

/// The share of the commonest value, where that is at least `least`. The column has a value.
std::optional<double> dominantShare(const Column& column, double least);

}  // namespace tw
