// Cells as 64-bit keys, for comparing and hashing them in bulk.
#pragma once

#include <cstdint>
#include <span>

#include "table/column.hpp"

namespace tw {

inline constexpr std::uint64_t missingKey = 0x7FF8'0000'0000'0001;

/// Keys of the numbers, booleans or dates from row `begin` on: equal for equal values, and only for those.
void readKeys(const Column& column, std::size_t begin, std::span<std::uint64_t> out);

/// A hash of each row's values in `columns`. It is the same in any table, however the cells are stored or spelt.
std::vector<std::uint64_t> hashRows(std::span<const Column> columns, std::size_t rowCount);

/// Whether two cells of the same type hold the same value. Missing equals missing.
bool sameValue(const Column& first, Row a, const Column& second, Row b);

}  // namespace tw
