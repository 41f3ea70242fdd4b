// Work on each different value of a column once, however often it stands.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/function_ref.hpp"
#include "table/column.hpp"

namespace tw {

/// For each of `codes`, that cell of `values`; a missing one for -1.
Column spread(const Column& values, std::span<const std::int32_t> codes);

/// The first cell of `cell`, `count` times.
Column repeated(const Column& cell, std::size_t count);

/// What `change` makes of the different values of `column`, the missing one among them, put back in their rows.
Column mapDistinct(const Column& column, FunctionRef<Column(const Column&)> change);

/// Each cell as it would be written; empty where missing.
std::vector<std::string> textsOf(const Column& column);

/// A column of any type as text.
Column asText(const Column& column);

/// Makes a text column a cell at a time, and refuses one that outgrows the limits.
class TextBuilder {
 public:
  void add(std::optional<std::string_view> text);
  /// An empty text gives a missing cell.
  void addUnlessEmpty(std::string_view text) { add(text.empty() ? std::nullopt : std::optional(text)); }
  Column finish() &&;

  /// Refuses a cell of this size before it is made.
  static void requireRoomFor(double bytes);

 private:
  Dictionary dictionary_;
  std::vector<std::int32_t> codes_;
};

}  // namespace tw
