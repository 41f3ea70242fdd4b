// Cells that are words with a set meaning.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "csv/cursor.hpp"

namespace tw {

/// `true` or `false`, in any case. "yes" and "no" are labels.
std::optional<bool> parseBoolean(std::string_view text);

/// Where a word stands for a missing cell.
enum class MarkerScope : std::uint8_t {
  nowhere,
  outsideText,  ///< Among numbers, dates and booleans: "-", "n.a.", "Null". Among text it may be a label.
  everywhere,   ///< "NA", "N/A", "null", "?"
};

MarkerScope scopeAsMarker(std::string_view text);

inline constexpr std::size_t longestMarker = 4;

/// A quick test that most text fails.
inline bool mayBeMarker(std::string_view text) { return withoutPadding(text).size() <= longestMarker; }

/// Whether a spreadsheet would run `text` as a formula, or would once the apostrophes before it were gone.
/// A number and a lone sign are harmless.
bool needsFormulaEscape(std::string_view text);

}  // namespace tw
