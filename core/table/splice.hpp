// New columns from the cells of others, of the same type. Every cell keeps its spelling and its offset.
#pragma once

#include <span>

#include "table/column.hpp"

namespace tw {

/// The cells of `first`, then those of `second`.
Column concat(const Column& first, const Column& second);

/// `column` with the cell at `rows[i]` replaced by cell `i` of `cells`; or by its only cell, where it has just one.
Column patch(const Column& column, std::span<const Row> rows, const Column& cells);

/// `column` with the cells at `rows` missing.
Column erase(const Column& column, std::span<const Row> rows);

/// The same values in a column of their own, as a step would compute them: numbers lose their spelling, and nothing
/// else of `column` stays alive. What a step learns is detached, so that it acts alike before and after it is saved.
Column detach(const Column& column);

}  // namespace tw
