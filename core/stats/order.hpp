#pragma once

#include <span>
#include <vector>

#include "base/radix_sort.hpp"
#include "table/row.hpp"

namespace tw {

/// The indices of `values` from the smallest to the largest, and those of NaN last. Equal values keep their order.
std::vector<Row> sortedRows(std::span<const double> values);

}  // namespace tw
