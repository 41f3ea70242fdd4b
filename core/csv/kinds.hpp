// What cells look like, for judging the shape of a file before its columns have types.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "csv/record.hpp"

namespace tw {

enum class CellKind : std::uint8_t { missing, text, number, date, boolean };

/// Under either decimal mark and either date order.
CellKind kindOf(std::string_view text);

inline bool isTyped(CellKind kind) { return kind > CellKind::text; }

/// A cell that the record lacks is missing.
CellKind kindAt(const Record& record, std::size_t column);

/// How many cells of each kind a column has.
class KindCounts {
 public:
  void add(CellKind kind) { ++counts_[static_cast<std::size_t>(kind)]; }
  std::size_t of(CellKind kind) const { return counts_[static_cast<std::size_t>(kind)]; }

  /// The kind of more than half of the cells that are there; else text; or missing, where none is there.
  CellKind usual() const;

 private:
  std::array<std::uint32_t, 5> counts_{};
};

/// For each of `width` columns, over the records that are not blank.
std::vector<KindCounts> countKinds(std::span<const Record> records, std::size_t width);

}  // namespace tw
