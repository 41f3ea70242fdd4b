// Finds the cells of a block of text.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "csv/layout.hpp"
#include "table/lineage.hpp"

namespace tw {

/// So many bytes past the end of an excerpt or a grid must be there to load, whatever they hold.
inline constexpr std::size_t loadablePadding = 64;

/// A row that is not like the rest.
struct Oddity {
  enum class Kind : std::uint8_t {
    blank,           ///< It is in the table only where blank rows are kept.
    repeatedHeader,  ///< It is not in the table.
    otherHeader,     ///< It starts like the header and goes on otherwise: another table starts here.
    shortRow,
    longRow,
    doubledDelimiter,
    strayQuote,
    tooWide,
    tooLong,
  };

  Kind kind;
  Row row;  ///< Its place in the table, or that of the next row.
  std::size_t line;
  std::size_t cells;
};

/// A cell past the last column.
struct Overflow {
  Row row;
  std::size_t column;
  std::string text;
};

/// The rows of a block. Rows and lines count from 0 at its start.
struct Rowset {
  std::size_t rowCount = 0;
  std::size_t lineCount = 0;
  std::vector<Source::LineMark> lines;
  std::vector<Oddity> oddities;
  std::vector<Overflow> overflow;

  /// Notes the line of a row, where it does not follow from those before.
  void markLine(Row row, std::size_t line) {
    if (lines.empty() || lines.back().line + (row - lines.back().row) != line) lines.push_back({row, line});
  }
};

/// Rows of equal width. A cell is plain, or in quotes with any quotes inside it doubled.
struct Grid {
  const char* text = nullptr;
  std::size_t textSize = 0;
  std::size_t consumed = 0;  ///< The bytes of the file that the rows take.
  /// Cell `c` of row `r` lies between the offsets `bounds[firstBounds[r] + c]` and the next, both left out.
  std::unique_ptr<std::uint32_t[]> bounds;
  std::vector<std::uint32_t> firstBounds;
  std::vector<char> rewritten;  ///< Holds `text`, where some rows had to be rewritten.
  Rowset rows;
};

/// The cells of one column of a grid.
struct Cells {
  const char* text;
  const std::uint32_t* bounds;
  std::span<const std::uint32_t> rows;

  Row size() const { return rows.size(); }

  std::string_view operator[](Row row) const {
    const std::uint32_t* const bound = bounds + rows[row];
    const std::uint32_t begin = bound[0] + 1;
    return {text + begin, bound[1] - begin};
  }
};

struct ScanRules {
  bool keepBlankRows = false;
  bool mendRows = true;
  bool headerMayBeData = false;  ///< By the types that are given.
};

/// The rows that start in the first `reach` bytes of `excerpt`; none where the last of them runs past its end.
std::optional<Grid> scan(Excerpt excerpt, std::size_t reach, const Layout& layout, ScanRules rules);

/// Where the first row from `offset` on seems to start. Only a scan from the last sure start can tell for certain.
std::size_t guessRowStart(std::string_view text, std::size_t offset, Dialect dialect);

}  // namespace tw
