// Checks for steps that make many columns.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "table/table.hpp"

namespace tw {

/// Refuses to add `count` columns of `bytesPerCell` to `table` where that is past a limit.
/// `work` is the subject of a sentence, and `wayOut` a sentence that says what to do.
void requireRoomForColumns(const Table& table, double count, double bytesPerCell, std::string_view work,
                           std::string_view wayOut);

/// Whether no two names are equal, for `require`.
bool allDiffer(std::span<const std::string> names);

}  // namespace tw
