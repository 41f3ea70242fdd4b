// The hashing trick (Weinberger and others 2009), with scikit-learn's hash and signs.
#pragma once

#include <cstdint>
#include <vector>

#include "table/column.hpp"

namespace tw {

/// A column for each bucket, to one of which each of `texts`, or each of its words, adds 1 or -1.
/// A missing text gives missing cells.
std::vector<Column> hashIntoBuckets(const Column& texts, std::uint32_t buckets, bool words);

}  // namespace tw
