#include "csv/strip.hpp"

#include <algorithm>
#include <bit>

#include "table/spelling.hpp"

namespace tw {
namespace {

/// The same cells, with the first `count` as labels of their own.
Strip relabelled(std::size_t count, FunctionRef<std::string(Row)> textOf) {
  Strip strip;
  Dictionary labels;
  strip.values.reserve(count);
  for (Row row = 0; row < count; ++row) {
    const std::string text = textOf(row);
    strip.values.push_back(text.empty() ? Strip::empty : labels.add(text));
  }
  strip.labels = std::make_shared<const Labels>(std::move(labels).finish());
  strip.decimalsSeen = 1U << Strip::label;
  return strip;
}

}  // namespace

bool Strip::provesMark() const {
  constexpr unsigned likeThousands = 1U << label | 1U << 3U | 1U;
  if ((decimalsSeen & ~likeThousands) != 0) return true;
  for (std::size_t cell = 0; cell < size() && hasFractions(); ++cell) {
    if (values[cell] == empty || decimalsAt(cell) != 3) continue;
    if (std::abs(values[cell]) < 1'000 || std::abs(values[cell]) >= 1'000'000) return true;
  }
  return false;
}

std::uint8_t Strip::decimalsAt(std::size_t cell) const {
  return decimals.empty() ? std::countr_zero(decimalsSeen) & label : decimals[cell];
}

std::string Strip::text(std::size_t cell) const {
  if (values[cell] == empty) return {};
  const int count = decimalsAt(cell);
  if (count == label) return std::string((*labels)[values[cell]]);
  std::array<char, longestSpelling> buffer{};
  if (holdsDays) return {buffer.data(), spellMoment(buffer.data(), {values[cell] * microsPerDay}, DateKind::day)};
  char* const end = spellDecimal(buffer.data(), values[cell], count);
  if (count > 0) end[-count - 1] = characterOf(mark);
  return {buffer.data(), end};
}

void Strip::respell() {
  if (hasPlainNumbers() || holdsDays) truncate(size());
}

void Strip::truncate(std::size_t count) {
  const std::optional<Row> unescaped = firstUnescaped < count ? firstUnescaped : std::nullopt;
  *this = relabelled(count, [this](Row row) { return text(row); });
  firstUnescaped = unescaped;
}

Strip stripOf(const Column& column) {
  // A column of a few rows may show the labels of millions.
  if (column.type() != ColumnType::text || column.labels().size() > column.size()) {
    return relabelled(column.size(), [&](Row row) { return column.text(row); });
  }
  Strip strip;
  strip.values = column.codes();
  std::ranges::replace(strip.values, -1, Strip::empty);
  strip.labels = column.storage().labels;
  strip.decimalsSeen = 1U << Strip::label;
  return strip;
}

}  // namespace tw
