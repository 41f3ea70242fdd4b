// What ties a step to one row of one file.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "steps/options.hpp"
#include "table/table.hpp"

namespace tw {

struct RowMark {
  std::uint32_t row = 0;                           ///< Its index in the source.
  std::optional<std::string> hash = std::nullopt;  ///< Of its cells in the source, which no step changes.

  /// Of the row at `index`. Fails where there is none, or a step made it.
  static RowMark of(const Table& table, Row index);

  void options(Options& option);

  /// Takes the hash from `table`, where none was given.
  void learn(const Table& table);

  /// Whether `table` is of a file that has the row.
  bool fits(const Table& table) const;
  /// Where the row is now, in a table that it fits. A step may have removed or repeated it.
  std::vector<Row> find(const Table& table) const;
  /// The sentence for a table that lacks it.
  std::string absence(const Table& table) const;
};

}  // namespace tw
