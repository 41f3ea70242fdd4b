// Cells as 64-bit keys, for comparing and hashing them in bulk.
#pragma once

#include <cstdint>
#include <span>

#include "table/column.hpp"

namespace tw {

inline constexpr std::uint64_t missingKey = 0x7FF8'0000'0000'0001;

/// Keys of the numbers, booleans or dates from row `begin` on: equal for equal values, and only for those.
void readKeys(const Column& column, std::size_t begin, std::span<std::uint64_t> out);

/// Hashes each row's values in some columns. A hash is the same in any table, however the cells are stored or spelt.
class RowHasher {
 public:
  explicit RowHasher(std::span<const Column> columns);

  /// The hashes of the rows from `begin` on.
  void read(std::size_t begin, std::span<std::uint64_t> out) const;

 private:
  std::span<const Column> columns_;
  std::vector<std::vector<std::uint64_t>> labelHashes_;
};

std::vector<std::uint64_t> hashRows(std::span<const Column> columns, std::size_t rowCount);

/// The rows, ascending, in which two columns of one length have different values. Missing equals missing. Cells of
/// different types are compared as they would be written.
std::vector<Row> differingRows(const Column& first, const Column& second);

}  // namespace tw
