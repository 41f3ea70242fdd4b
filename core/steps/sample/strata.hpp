// Drawing rows so that each stratum keeps its share.
#pragma once

#include <cstddef>
#include <vector>

#include "base/random.hpp"
#include "table/groups.hpp"

namespace tw {

enum class Drawing : std::uint8_t {
  withReplacement,
  withoutReplacement,
  leavingOne,  ///< Without replacement, and every stratum keeps a row back.
};

/// `total` rows, ascending, which the strata must have to give. Each gives its share, rounded by largest remainder,
/// and at least one row if the total allows that for all.
std::vector<Row> drawFrom(const Groups& strata, std::size_t total, Drawing drawing, Random random);

}  // namespace tw
