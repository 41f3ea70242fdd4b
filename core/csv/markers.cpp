#include "csv/markers.hpp"

#include <array>

#include "csv/cursor.hpp"
#include "csv/numbers.hpp"

namespace tw {

std::optional<bool> parseBoolean(std::string_view text) {
  text = withoutPadding(text);
  if (spells(text, "true")) return true;
  return spells(text, "false") ? std::optional(false) : std::nullopt;
}

MarkerScope scopeAsMarker(std::string_view text) {
  static constexpr auto everywhere =
      std::to_array<std::string_view>({"NA", "N/A", "n/a", "#N/A", "<NA>", "NaN", "nan", "NULL", "null", "\\N", "?"});
  static constexpr auto outsideText = std::to_array<std::string_view>(
      {"", "na", "n/a", "n.a.", "#n/a", "#na", "nan", "-nan", "nat", "null", "-", "--", ".", "..", "\u2013", "\u2014"});
  text = withoutPadding(text);
  const bool mayBeWord = text.empty() || (text[0] | ' ') == 'n' || !(isLetter(text[0]) || isDigit(text[0]));
  if (text.size() > longestMarker || !mayBeWord) return MarkerScope::nowhere;
  if (std::ranges::find(everywhere, text) != everywhere.end()) return MarkerScope::everywhere;
  const bool found = std::ranges::any_of(outsideText, [text](std::string_view word) { return spells(text, word); });
  return found ? MarkerScope::outsideText : MarkerScope::nowhere;
}

bool needsFormulaEscape(std::string_view text) {
  while (text.starts_with('\'')) text.remove_prefix(1);
  if (text.size() < 2) return false;
  // OWASP's list for CSV injection.
  const char first = text.front();
  if (first == '+' || first == '-') return !parseNumber(text);
  return first == '=' || first == '@' || first == '\t' || first == '\r';
}

}  // namespace tw
