#pragma once

#include <cstdint>
#include <memory>
#include <utility>
#include <vector>

namespace tw {

using Row = std::uint32_t;

/// A selection of rows, in any order and with repeats, shared by the columns that show it. Null selects all.
using Rows = std::shared_ptr<const std::vector<Row>>;

inline Rows shareRows(std::vector<Row> rows) { return std::make_shared<const std::vector<Row>>(std::move(rows)); }

/// The rows of `earlier` that `later` selects.
Rows compose(const Rows& earlier, const Rows& later);

/// `begin`, `begin + 1`... up to `end`.
std::vector<Row> rowRange(Row begin, Row end);

}  // namespace tw
