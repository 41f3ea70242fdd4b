#include "table/stored_integers.hpp"

#include <algorithm>
#include <array>

namespace tw {
namespace {

constexpr std::size_t rowsPerStretch = 1024;

template <class Cell>
bool isStoredAs(const Column& column) {
  return std::holds_alternative<std::vector<Cell>>(column.storage().values.cells());
}

}  // namespace

std::optional<StoredIntegers> StoredIntegers::of(const Column& column) {
  const StoredIntegers stored(column);
  const bool timed = column.type() == ColumnType::date && column.dateKind() != DateKind::day;
  if (timed || !(stored.narrow() || isStoredAs<std::int32_t>(column))) return std::nullopt;
  return stored;
}

bool StoredIntegers::narrow() const { return isStoredAs<std::int8_t>(*column_) || isStoredAs<std::int16_t>(*column_); }

void StoredIntegers::scan(FunctionRef<void(std::span<const std::int32_t>)> visit) const {
  std::array<std::int32_t, rowsPerStretch> buffer;
  for (std::size_t begin = 0; begin < size(); begin += rowsPerStretch) {
    const std::span stretch(buffer.data(), std::min(rowsPerStretch, size() - begin));
    column_->storage().values.read(column_->selection(), begin, stretch, gap);
    visit(stretch);
  }
}

std::pair<std::int32_t, std::int32_t> StoredIntegers::range() const {
  // Less one, a gap wraps round from the smallest integer to the largest.
  std::int32_t belowLeast = std::numeric_limits<std::int32_t>::max() - 1;
  std::int32_t most = gap;
  scan([&](std::span<const std::int32_t> cells) {
    std::int32_t low = belowLeast;
    std::int32_t high = most;
    for (const std::int32_t cell : cells) {
      const auto less = static_cast<std::int32_t>(cell - 1U);
      low = less < low ? less : low;
      high = cell > high ? cell : high;
    }
    belowLeast = low;
    most = high;
  });
  return {belowLeast + 1, most};
}

void StoredIntegers::toNumbers(std::span<double> integers) const {
  const double divisor = powersOfTen[column_->storage().values.scale()];
  const double unit = column_->type() == ColumnType::date ? secondsPerDay * 1000 : 1;
  for (double& value : integers) value = value / divisor * unit;
}

}  // namespace tw
