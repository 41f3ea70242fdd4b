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
  std::optional<std::string> hash = std::nullopt;  ///< Of its values, as they are before the step.

  /// Of the row at `index`. Fails where there is none, or a step made it.
  static RowMark of(const Table& table, Row index);

  void options(Options& option);

  /// Takes the hash from `table`, where none was given.
  void learn(const Table& table);

  /// Where the row is, with the same values. Sampling may have repeated it.
  std::vector<Row> find(const Table& table) const;

  /// The sentence for a table that lacks it.
  std::string absence() const;
};

}  // namespace tw
