// What a column seems to be, beyond its type.
#pragma once

#include "table/table.hpp"

namespace tw {

/// The most labels that a text column has if it is to count as a category.
inline constexpr std::size_t fewLabels = 50;

/// Whether text is a category, and not ids or free text: it has few labels, and they repeat.
bool hasFewLabels(const Column& text);

/// Whether a column's name says that it is an id ("PassengerId", "row_no"), and it has too many values for a category.
bool isNamedAsId(const Field& field);

/// Whether numbers count the rows: they climb by whole steps from about 1, skipping few.
bool countsRows(const Column& column);

}  // namespace tw
