#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <utility>
#include <vector>
#include "base/function_ref.hpp"

namespace tw {

using Row = std::uint32_t;

/// A selection of rows, in any order and with repeats, shared by the columns that show it. Null selects all.
using Rows = std::shared_ptr<const std::vector<Row>>;

inline Rows shareRows(std::vector<Row> rows) { return std::make_shared<const std::vector<Row>>(std::move(rows)); }

/// The rows of `earlier` that `later` selects.
Rows compose(const Rows& earlier, const Rows& later);

/// `begin`, `begin + 1`... up to `end`.
std::vector<Row> rowRange(Row begin, Row end);

/// The rows that `find` gives for each piece of [0, count), end to end. It runs in parallel.
std::vector<Row> findRows(std::size_t count, FunctionRef<std::vector<Row>(std::size_t begin, std::size_t end)> find);

/// The rows below `count` but for `rows`, which ascend.
std::vector<Row> rowsExcept(std::size_t count, std::span<const Row> rows);

}  // namespace tw
