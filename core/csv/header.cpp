#include "csv/header.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <utility>

#include "csv/cursor.hpp"
#include "csv/kinds.hpp"
#include "csv/numbers.hpp"

namespace tw {
namespace {

/// What the columns that are not text say of the first of some records.
enum class Looks : std::uint8_t { unknown, names, data };

std::string_view textAt(const Record& record, std::size_t column) {
  return column < record.size() ? record.cells[column].content() : std::string_view();
}

bool isYear(std::string_view text) {
  return text.size() == 4 && text >= "1800" && text <= "2100" && std::ranges::all_of(text, isDigit);
}

/// Whether the first record has years over all of `columns`, and the rest have numbers of another sort.
bool hasYearsAsNames(Records records, std::span<const std::size_t> columns) {
  std::size_t yearsBelow = 0;
  for (const std::size_t column : columns) {
    if (!isYear(textAt(records[0], column))) return false;
    yearsBelow +=
        std::ranges::count_if(records.subspan(1), [&](const Record& row) { return isYear(textAt(row, column)); });
  }
  return columns.size() == 1 ? yearsBelow == 0 && records[0].size() > 1
                             : yearsBelow * 2 < columns.size() * (records.size() - 1);
}

/// Whether the first record counts its columns from 0, as pandas names them, and the second does not start alike.
bool hasPlacesAsNames(Records records) {
  const std::vector<Cell>& cells = records[0].cells;
  const std::size_t first = cells[0].isBlank() ? 1 : 0;
  for (std::size_t column = first; column < cells.size(); ++column) {
    if (cells[column].content() != std::to_string(column - first)) return false;
  }
  const auto isWhole = [](const Cell& cell) { return std::ranges::all_of(cell.content(), isDigit); };
  return cells.size() > first + 1 && (first == 1 || std::ranges::none_of(records[1].cells, isWhole));
}

/// Whether whole numbers rise along the first record, as ages or wavelengths do, over nothing but fractions.
bool hasScaleAsNames(Records records, std::span<const std::size_t> columns) {
  const auto isWhole = [](std::string_view text) { return !text.empty() && std::ranges::all_of(text, isDigit); };
  double last = -1;
  for (const std::size_t column : columns) {
    const auto hasWhole = [&](const Record& row) { return isWhole(textAt(row, column)); };
    if (!hasWhole(records[0]) || std::ranges::any_of(records.subspan(1), hasWhole)) return false;
    const double value = parseNumber(textAt(records[0], column)).value_or(WrittenNumber{}).value;
    if (value <= std::exchange(last, value)) return false;
  }
  return columns.size() > 2 && records.size() > 3;
}

Looks looksOf(Records records, std::size_t width) {
  if (records.size() < 2) return Looks::unknown;
  const std::vector<KindCounts> below = countKinds(records.subspan(1), width);
  std::vector<std::size_t> alike;
  bool unlikeMost = false;
  for (std::size_t column = 0; column < width; ++column) {
    const CellKind kind = kindAt(records[0], column);
    if (!isTyped(below[column].usual()) || kind == CellKind::missing) continue;
    if (below[column].of(kind) == 0) return Looks::names;
    if (kind == below[column].usual()) alike.push_back(column);
    unlikeMost |= kind != below[column].usual();
  }
  if (alike.empty()) return unlikeMost ? Looks::names : Looks::unknown;
  return hasYearsAsNames(records, alike) || hasScaleAsNames(records, alike) || hasPlacesAsNames(records) ? Looks::names
                                                                                                         : Looks::data;
}

bool isComment(const Record& record) {
  return !record.cells[0].quoted && record.cells[0].text.starts_with('#') && record.cells[0].text.size() > 1;
}

/// Whether the record is too short or too empty to name `width` columns.
bool isTitleLike(const Record& record, std::size_t width) {
  if (record.isBlank() || record.size() + (width > 2 ? 1 : 0) < width) return true;
  const std::size_t filled = record.filled();
  if (filled == 1) return width > 1 && !record.cells[0].isBlank();
  return filled == 2 && width > 4 && !record.cells[0].isBlank() && !record.cells[1].isBlank();
}

/// The first record that is as wide as the table, if those above it can be told from a short header.
std::size_t firstWideRecord(Records records, std::size_t width) {
  const auto first = [&](auto holds) -> std::size_t {
    return std::ranges::find_if_not(records, holds) - records.begin();
  };
  const std::size_t blanks = first([](const Record& record) { return record.isBlank(); });
  const std::size_t wide = first([&](const Record& record) { return isTitleLike(record, width); });
  if (wide == blanks || wide == records.size()) return blanks;

  const Record& above = records[wide - 1];
  const Looks looks = looksOf(records.subspan(wide), width);
  if (looks == Looks::names) return wide;
  const bool isSentence = above.filled() == 1 && above.cells[0].content().find(' ') != std::string_view::npos;
  if (looks == Looks::unknown) {
    const bool padded = above.size() >= width;
    const bool startsAsTable =
        records[blanks].filled() > 1 && blanks + 1 < wide && records[blanks + 1].filled() > 0 && !above.isBlank();
    if (!startsAsTable && records[wide].filled() + 1 >= width &&
        (above.isBlank() || isSentence || (padded && above.filled() == 1)))
      return wide;
  }
  const auto isNote = [](const Record& record) { return record.isBlank() || isComment(record) || record.size() == 1; };
  const bool onlyNotes = std::ranges::all_of(records.first(wide), isNote);
  return onlyNotes && (above.isBlank() || isSentence || isComment(above)) ? wide : blanks;
}

/// Lines of "key,value" can be as wide as the table. Then only a blank line or a "#" sets them apart.
std::size_t pastMetadata(Records records, std::size_t width) {
  constexpr std::size_t furthest = 40;
  const std::size_t comments = std::ranges::find_if_not(records, isComment) - records.begin();
  if (comments > 0 && comments < records.size() && looksOf(records.subspan(comments), width) == Looks::names)
    return comments;
  for (std::size_t at = 1; at + 2 < records.size() && at < furthest && width > 1; ++at) {
    if (!records[at].isBlank() || records[at + 1].isBlank()) continue;
    const Records above = records.first(at);
    const Records table = records.subspan(at + 1);
    if (table[0].filled() < width || looksOf(table, width) != Looks::names) continue;
    const bool aboveIsTable =
        above[0].filled() >= width &&
        (at == 1 ? kindAt(above[0], 1) == CellKind::text : looksOf(above, width) != Looks::unknown && at * 2 > 4);
    const bool allNames =
        std::ranges::none_of(table[0].cells, [](const Cell& cell) { return kindOf(cell.text) == CellKind::date; });
    return aboveIsTable || !allNames || (at == 2 && looksOf(above, width) == Looks::names) ? 0 : at + 1;
  }
  return 0;
}

/// Whether the first record is wider than all others, as a title with commas is, and names follow it.
bool startsWithLongTitle(Records records, std::size_t width) {
  const auto isNarrower = [&](const Record& record) { return record.size() < records[0].filled(); };
  return records.size() > 3 && records[1].filled() == width && std::ranges::all_of(records.subspan(1), isNarrower) &&
         looksOf(records.subspan(1), width) == Looks::names;
}

bool isUnit(std::string_view text) {
  static constexpr auto units = std::to_array<std::string_view>(
      {"%",  "$",   "€",   "£",   "¥",   "°c",    "°f",    "°",    "degc", "kg",   "g",   "mg",
       "m",  "cm",  "mm",  "km",  "s",   "ms",    "min",   "ml",   "hz",   "pa",   "hpa", "kpa",
       "kw", "kwh", "ppm", "usd", "eur", "years", "units", "unit", "m/s",  "km/h", "mg/l"});
  const bool bracketed =
      (text.starts_with('(') && text.ends_with(')')) || (text.starts_with('[') && text.ends_with(']'));
  if (bracketed) return kindOf(text.substr(1, text.size() - 2)) != CellKind::number;
  return std::ranges::any_of(units, [text](std::string_view unit) { return spells(text, unit); });
}

/// The words that the first record has over columns with no other words. None if any of its cells is a value.
std::vector<std::string_view> wordsOverValues(Records records, std::size_t width) {
  if (records.size() < 2) return {};
  const std::vector<KindCounts> below = countKinds(records.subspan(1), width);
  std::vector<std::string_view> words;
  for (std::size_t column = 0; column < width; ++column) {
    const CellKind kind = kindAt(records[0], column);
    if (isTyped(kind)) return {};
    if (kind == CellKind::text && isTyped(below[column].usual()) && below[column].of(CellKind::text) <= 1) {
      words.push_back(textAt(records[0], column));
    }
  }
  return words;
}

/// Whether `upper` leaves names blank or repeats them, as merged cells do, where `lower` has some.
bool needsSecondRow(const Record& upper, const Record& lower) {
  for (std::size_t column = 1; column < std::min(upper.size(), lower.size()); ++column) {
    const std::string_view name = textAt(upper, column);
    if ((name.empty() || name == textAt(upper, column - 1)) && !textAt(lower, column).empty()) return true;
  }
  return false;
}

bool continuesHeader(Records records, std::size_t row, std::size_t width) {
  const Record& upper = records[row - 1];
  const Records rest = records.subspan(row);
  if (width > 1 && std::ranges::equal(upper.cells, rest[0].cells, {}, &Cell::content, &Cell::content)) {
    return looksOf(rest, width) == Looks::names;
  }
  if (row > 1 || !needsSecondRow(upper, rest[0])) return false;
  const auto isValue = [](const Cell& cell) { return isTyped(kindOf(cell.text)) && !isYear(cell.content()); };
  return std::ranges::none_of(rest[0].cells, isValue) && looksOf(rest, width) == Looks::names;
}

}  // namespace

std::size_t countTitles(Records records, std::size_t width) {
  if (startsWithLongTitle(records, width)) return 1;
  std::size_t titles = firstWideRecord(records, width);
  if (titles < records.size()) titles += pastMetadata(records.subspan(titles), width);
  return titles;
}

std::size_t countHeaderRows(Records records, std::size_t width) {
  constexpr std::size_t most = 4;
  if (records.empty() || looksOf(records, width) == Looks::data) return 0;
  std::size_t rows = 1;
  while (rows < std::min(most, records.size()) && continuesHeader(records, rows, width)) ++rows;
  return rows;
}

bool startsWithUnits(Records records, std::size_t width) {
  const std::vector<std::string_view> words = wordsOverValues(records, width);
  // One letter beside a name may be a dirty cell in a row of data.
  const auto isName = [](const Cell& cell) { return kindOf(cell.text) == CellKind::text && !isUnit(cell.content()); };
  const auto repeatsBelow = [&](const Record& row) {
    return !textAt(row, 0).empty() && textAt(row, 0) == textAt(records[0], 0);
  };
  if (words.empty() || std::ranges::any_of(records.subspan(1), repeatsBelow)) return false;
  if (words.size() == 1 && words[0].size() == 1 && std::ranges::any_of(records[0].cells, isName)) return false;
  if (std::ranges::any_of(words, isUnit)) return true;
  // Other words must be several or alone in their row, short and unlike values such as "$5" or "<0.1".
  const auto isBrief = [](std::string_view word) {
    return word.size() <= 12 && (std::ranges::none_of(word, isDigit) || word.find('/') != std::string_view::npos);
  };
  const auto hasSymbol = [](std::string_view word) { return word.size() <= 3 || !std::ranges::all_of(word, isLetter); };
  if (!std::ranges::all_of(words, isBrief)) return false;
  const bool alone = records[0].filled() == words.size() && records[1].filled() == width && words.size() < width &&
                     records[0].cells[0].isBlank();
  return alone || (std::set(words.begin(), words.end()).size() > 1 && std::ranges::any_of(words, hasSymbol));
}

std::vector<std::string> joinedNames(Records header, bool trim) {
  std::vector<std::string> names;
  for (const Record& row : header) names.resize(std::max(names.size(), row.size()));
  for (const Record& row : header) {
    std::string_view merged;
    for (std::size_t column = 0; column < names.size(); ++column) {
      const std::string_view own = trim || column >= row.size() ? textAt(row, column) : row.cells[column].text;
      if (!own.empty() || textAt(header.back(), column).empty()) merged = own;
      if (merged.empty() || merged == names[column]) continue;
      names[column] += (names[column].empty() ? "" : " ") + std::string(merged);
    }
  }
  return names;
}

}  // namespace tw
