#include "csv/mend.hpp"

#include <algorithm>

#include "base/limits.hpp"

namespace tw {
namespace {

using enum Oddity::Kind;

std::optional<Oddity::Kind> likenessToHeader(const Record& record, const Layout& layout, ScanRules rules) {
  const std::vector<std::string>& header = layout.header;
  if (header.size() < 2 || record.size() < 2) return std::nullopt;
  const auto [cell, name] = std::ranges::mismatch(record.cells, header, {}, &Cell::content);
  if (cell == record.cells.end() && name == header.end()) {
    // In a few rows of text, it may as well be data.
    const auto showsData = [](const KindCounts& kinds) {
      return isTyped(kinds.usual()) || kinds.of(CellKind::text) > 3;
    };
    const bool isHeader = !rules.headerMayBeData && std::ranges::any_of(layout.kinds, showsData);
    return isHeader ? std::optional(repeatedHeader) : std::nullopt;
  }
  // A row of data may start with two words that are also names, but not over values.
  const auto shared = std::span(layout.kinds).first(std::min<std::size_t>(name - header.begin(), layout.width()));
  const auto holdsValues = [](const KindCounts& kinds) { return isTyped(kinds.usual()); };
  const bool hasValues = std::ranges::any_of(record.cells, [](const Cell& any) { return isTyped(kindOf(any.text)); });
  if (shared.size() < 2 || hasValues || std::ranges::none_of(layout.kinds, holdsValues)) return std::nullopt;
  bool fitsTable = record.size() == layout.width();
  for (std::size_t column = 0; fitsTable && column < record.size(); ++column)
    fitsTable = !holdsValues(layout.kinds[column]) || record.cells[column].isBlank();
  if (fitsTable) return std::nullopt;
  return shared.size() > 2 || std::ranges::any_of(shared, holdsValues) ? std::optional(otherHeader) : std::nullopt;
}

/// Drops the one blank cell without which a row of a cell too many has in each column what the first rows have there.
bool dropDoubledDelimiter(Record& record, const Layout& layout) {
  const std::size_t width = layout.width();
  const auto fits = [&](std::size_t cell, std::size_t column) {
    return layout.kinds[column].of(kindAt(record, cell)) > 0;
  };
  std::size_t fitUntil = 0;
  while (fitUntil < width && fits(fitUntil, fitUntil)) ++fitUntil;
  std::size_t shiftedFrom = width;
  while (shiftedFrom > 0 && fits(shiftedFrom, shiftedFrom - 1)) --shiftedFrom;
  // One stray cell after a gap is no proof that the cells have moved.
  if (fitUntil == width || (fitUntil + 1 == width && !record.cells.back().isBlank())) return false;

  std::optional<std::size_t> extra;
  for (std::size_t cell = shiftedFrom; cell <= fitUntil; ++cell) {
    if (!record.cells[cell].isBlank()) continue;
    if (extra && *extra + 1 != cell) return false;
    extra = cell;
  }
  if (extra) record.cells.erase(record.cells.begin() + static_cast<std::ptrdiff_t>(*extra));
  return extra.has_value();
}

}  // namespace

bool mendRecord(Record& record, const Layout& layout, ScanRules rules, FunctionRef<void(Oddity::Kind)> note) {
  if (record.size() > limits::columns) note(tooWide);
  if (std::ranges::any_of(record.cells, [](const Cell& cell) { return cell.text.size() > limits::cellBytes; }))
    note(tooLong);
  if (record.isBlank()) {
    note(blank);
    return rules.keepBlankRows;
  }
  if (const auto likeness = rules.mendRows ? likenessToHeader(record, layout, rules) : std::nullopt) {
    note(*likeness);
    if (likeness == repeatedHeader) return false;
  }
  if (record.hasStrayQuote) note(strayQuote);

  const std::size_t width = layout.width();
  if (record.size() < width) {
    // A row may leave out the delimiter that the others end with.
    const auto unnamed = std::find(layout.named.begin() + static_cast<std::ptrdiff_t>(record.size()),
                                   layout.named.end(), true) == layout.named.end();
    if (!unnamed || layout.kinds[record.size()].usual() != CellKind::missing) note(shortRow);
  } else if (record.size() == width + 1 && rules.mendRows && dropDoubledDelimiter(record, layout)) {
    note(doubledDelimiter);
  } else if (!std::ranges::all_of(std::span(record.cells).subspan(width), &Cell::isBlank)) {
    note(longRow);
  }
  return true;
}

}  // namespace tw
