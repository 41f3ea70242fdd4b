// Telling titles, names and units from the rows of data below them.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "csv/record.hpp"

namespace tw {

using Records = std::span<const Record>;

/// How many records of titles, notes and blank lines stand above the table.
std::size_t countTitles(Records records, std::size_t width);

/// How many of the first records hold names: none where the first looks like those below it.
std::size_t countHeaderRows(Records records, std::size_t width);

/// Whether the first record holds units, such as "kg", for the numbers below it.
bool startsWithUnits(Records records, std::size_t width);

/// The names that the header's rows spell together. Some may be blank or equal.
std::vector<std::string> joinedNames(Records header, bool trim);

}  // namespace tw
