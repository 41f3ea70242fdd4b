#include "stats/kinds.hpp"

#include <algorithm>
#include <cctype>

#include "stats/whole.hpp"
#include "table/categories.hpp"

namespace tw {
namespace {

/// Below this many rows, cells are too few to tell much.
constexpr std::size_t fewRows = 20;

/// The start of a column, which is enough to rule out most things quickly.
Column head(const Column& column) { return column.take(rowRange(0, std::min<std::size_t>(column.size(), 2000))); }

std::size_t distinctCount(const Column& column) { return categorize(column, CategoryOrder::firstSeen).counts.size(); }

/// The words of "PassengerID" or "row_no", in lower case.
std::vector<std::string> wordsOf(std::string_view name) {
  std::vector<std::string> words;
  unsigned char before = ' ';
  const auto inWord = [](unsigned char c) { return c >= 0x80 || std::isalnum(c) != 0; };
  for (const unsigned char c : name) {
    if (inWord(c) && (!inWord(before) || (std::isupper(c) != 0 && std::islower(before) != 0))) words.emplace_back();
    if (inWord(c)) words.back() += static_cast<char>(std::tolower(c));
    before = c;
  }
  return words;
}

}  // namespace

bool hasFewLabels(const Column& text) {
  if (distinctCount(head(text)) > fewLabels) return false;
  const std::size_t labels = distinctCount(text);
  const std::size_t known = text.size() - text.missingCount();
  return labels <= fewLabels && (known < fewRows ? labels < known : labels * 2 <= known);
}

bool isNamedAsId(const Field& field) {
  const std::vector<std::string> words = wordsOf(field.name);
  if (words.empty()) return false;
  const auto among = [](std::string_view word, std::initializer_list<std::string_view> list) {
    return std::ranges::count(list, word) > 0;
  };
  const bool row = among(words.front(), {"row", "record", "serial", "unnamed"}) &&
                   (words.size() == 1 || among(words.back(), {"no", "nr", "num", "number", "index", "0"}));
  const bool plain = row || words.front() == "id" || among(words.back(), {"id", "uuid", "guid", "rowid"});
  // These also name measurements: a price index, nitric oxide.
  const bool doubtful = words.size() == 1 && among(words.front(), {"index", "idx", "key", "no", "nr"});
  if (!plain && !doubtful) return false;
  const Column start = head(field.cells);
  const std::size_t distinct = distinctCount(start);
  if (doubtful) return distinct * 2 > start.size() && isWhole(start);
  return distinct > fewLabels || distinct * 2 > start.size();
}

bool countsRows(const Column& column) {
  if (column.type() != ColumnType::number || column.size() < fewRows) return false;
  const auto rows = static_cast<double>(column.size());
  const double first = column.number(0);
  if (!(first >= 0 && first <= 10 && column.number(column.size() - 1) < first + 1.5 * rows)) return false;
  const auto climbs = [](const Column& cells) {
    const auto breaks = [](double value, double next) { return !(next > value) || next != std::trunc(next); };
    const std::vector<double> values = cells.numbers();
    return std::ranges::adjacent_find(values, breaks) == values.end();
  };
  return climbs(head(column)) && climbs(column);
}

}  // namespace tw
