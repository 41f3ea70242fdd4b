// From strips to a column. The caller says what each label means.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "csv/dates.hpp"
#include "csv/strip.hpp"

namespace tw {

enum class Meaning : std::uint8_t {
  value,
  missing,
  misfit,  ///< It is not of the type, so there is no such column.
};

/// Sets its second argument where the label is a value.
template <class Value>
using LabelReader = FunctionRef<Meaning(std::string_view, Value&)>;

using Strips = std::span<const Strip>;

/// Each number keeps its digits. `mark` is the one that `read` goes by.
std::optional<Column> numberColumn(Strips strips, DecimalMark mark, LabelReader<WrittenNumber> read);

// For these, the strips hold no plain numbers, and days only for a date column.

/// Days beside times are midnights. `read` must not mix instants with the other kinds.
std::optional<Column> dateColumn(Strips strips, LabelReader<WrittenDate> read);
std::optional<Column> booleanColumn(Strips strips, LabelReader<bool> read);
Column textColumn(Strips strips, FunctionRef<bool(std::string_view)> isMissing);

}  // namespace tw
