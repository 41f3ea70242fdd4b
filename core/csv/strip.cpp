#include "csv/strip.hpp"

#include <algorithm>
#include <bit>

#include "csv/padded.hpp"
#include "table/packer.hpp"
#include "table/spelling.hpp"

namespace tw {
namespace {

/// The text of a cell that is not empty. `out` has room for the label, and for `longestSpelling` more.
char* spellCell(char* out, const Strip& strip, std::int32_t value, int decimals) {
  if (decimals == Strip::label) return copyLabel(out, *strip.labels, (*strip.labels)[value]);
  if (strip.holdsDays) return spellMoment(out, {value * microsPerDay}, DateKind::day);
  char* const end = spellDecimal(out, value, decimals);
  if (decimals > 0) end[-decimals - 1] = characterOf(strip.mark);
  return end;
}

std::size_t roomForCell(const Strip& strip, std::int32_t value, int decimals) {
  return longestSpelling + (decimals == Strip::label ? (*strip.labels)[value].size() : 0);
}

}  // namespace

bool Strip::provesMark() const {
  constexpr unsigned likeThousands = 1U << label | 1U << 3U | 1U;
  if ((decimalsSeen & ~likeThousands) != 0) return true;
  for (std::size_t cell = 0; cell < size() && hasFractions(); ++cell) {
    const double digits = std::abs(values[cell]);
    if (decimalsAt(cell) == 3 && (digits < 1'000 || digits >= 1'000'000)) return true;
  }
  return false;
}

std::int32_t Strip::valueAt(std::size_t cell) const {
  const double value = values[cell];
  return isMissing(value) ? empty : static_cast<std::int32_t>(value);
}

std::span<std::int32_t> Strip::read(std::vector<std::int32_t>& room) const {
  if (room.size() < size()) room.resize(size());
  values.read(nullptr, 0, std::span(room).first(size()), empty);
  return std::span(room).first(size());
}

std::uint8_t Strip::decimalsAt(std::size_t cell) const {
  return decimals.empty() ? std::countr_zero(decimalsSeen) & label : decimals[cell];
}

std::string Strip::text(std::size_t cell) const {
  const std::int32_t value = valueAt(cell);
  if (value == empty) return {};
  std::string text(roomForCell(*this, value, decimalsAt(cell)), '\0');
  text.resize(spellCell(text.data(), *this, value, decimalsAt(cell)) - text.data());
  return text;
}

void Strip::respell() {
  if (hasPlainNumbers() || holdsDays) truncate(size());
}

void Strip::truncate(std::size_t count) {
  std::vector<std::int32_t> room;
  const std::span<std::int32_t> codes = read(room).first(count);
  std::vector<char> bytes;
  std::vector<std::uint32_t> offsets{0};
  offsets.reserve(count + 1);
  for (std::size_t cell = 0; cell < count; ++cell) {
    if (codes[cell] == empty) continue;
    const std::size_t needed = offsets.back() + roomForCell(*this, codes[cell], decimalsAt(cell));
    if (bytes.size() < needed) bytes.resize(2 * needed);
    offsets.push_back(spellCell(&bytes[offsets.back()], *this, codes[cell], decimalsAt(cell)) - bytes.data());
    codes[cell] = static_cast<std::int32_t>(offsets.size() - 2);
  }
  const std::optional<Row> unescaped = firstUnescaped < count ? firstUnescaped : std::nullopt;
  std::string joined(bytes.data(), offsets.back());
  *this = stripOfLabels(codes, std::make_shared<const Labels>(std::move(joined), std::move(offsets), false));
  firstUnescaped = unescaped;
}

Strip stripOfLabels(std::span<const std::int32_t> codes, std::shared_ptr<const Labels> labels) {
  return {.values = pack(codes), .decimalsSeen = 1U << Strip::label, .labels = std::move(labels)};
}

Strip stripOf(const Column& column) {
  std::vector<std::int32_t> codes(column.size());
  // A column of a few rows may show the labels of millions.
  if (column.type() == ColumnType::text && column.labels().size() <= column.size()) {
    column.storage().values.read(column.selection(), 0, codes, Strip::empty);
    return stripOfLabels(codes, column.storage().labels);
  }
  Dictionary labels;
  for (Row row = 0; row < codes.size(); ++row) {
    const std::string text = column.text(row);
    codes[row] = text.empty() ? Strip::empty : labels.add(text);
  }
  return stripOfLabels(codes, std::make_shared<const Labels>(std::move(labels).finish()));
}

}  // namespace tw
