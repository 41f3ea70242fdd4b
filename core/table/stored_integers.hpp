#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <utility>

#include "table/column.hpp"

namespace tw {

/// A column's cells as the integers that they are stored as. Those sort as the numbers do, and are quicker to read.
class StoredIntegers {
 public:
  static constexpr std::int32_t gap = missingInteger<std::int32_t>;

  /// Nothing where the cells are stored in another form. `column` outlives the result.
  static std::optional<StoredIntegers> of(const Column& column);

  std::size_t size() const { return column_->size(); }
  /// Whether they fit 16 bits.
  bool narrow() const;

  /// Visits all of them, in stretches that stay in the cache.
  void scan(FunctionRef<void(std::span<const std::int32_t>)> visit) const;

  /// The smallest and the largest. The first is the greater where all are gaps.
  std::pair<std::int32_t, std::int32_t> range() const;

  /// Turns integers into the numbers that they stand for.
  void toNumbers(std::span<double> integers) const;

 private:
  explicit StoredIntegers(const Column& column) : column_(&column) {}

  const Column* column_;
};

}  // namespace tw
