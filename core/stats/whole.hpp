#pragma once

#include "table/column.hpp"

namespace tw {

/// Whether no number of a column has a fraction.
bool isWhole(const Column& column);

/// Whether a column has no more than two different values, as a flag does however it is scaled.
bool hasTwoValuesAtMost(const Column& column);

}  // namespace tw
