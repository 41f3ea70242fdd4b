// Which rows and columns of an earlier table became which of a later one.
#pragma once

#include <cstdint>
#include <limits>
#include <vector>

#include "table/table.hpp"

namespace tw {

/// The places of one row, or of one column, in both tables.
struct Match {
  static constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();

  std::uint32_t before = none;
  std::uint32_t after = none;

  bool added() const { return before == none; }
  bool removed() const { return after == none; }
  bool kept() const { return !added() && !removed(); }
};

// Both lists are in the later table's order, and what was removed follows what it followed before.

/// By identity. Where a step repeated a row, the copies count as added.
std::vector<Match> alignRows(const Lineage& before, const Lineage& after);

/// By their cells, which a rename leaves as they are, and failing that by name.
std::vector<Match> alignColumns(const Table& before, const Table& after);

}  // namespace tw
