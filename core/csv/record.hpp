// One row of text, however it is quoted. This is the grammar; the scanner is a quick way through rows that need none
// of its leniency.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tw {

struct Dialect {
  char delimiter = ',';
  char quote = '"';  ///< Zero for none.
  bool backslashEscapes = false;

  /// Whether cells are parted by runs of spaces and tabs.
  bool isAligned() const { return delimiter == ' '; }
};

/// The bytes of a file that are in hand.
struct Excerpt {
  std::string_view text;
  bool endsFile = true;
};

struct Cell {
  std::string text;  ///< Without its quotes and escapes, but with any padding where it has no quotes.
  bool quoted = false;

  /// Without padding.
  std::string_view content() const;
  bool isBlank() const { return content().empty(); }
};

struct Record {
  std::vector<Cell> cells;  ///< At most one more than the limit on columns.
  std::size_t begin = 0;
  std::size_t end = 0;  ///< Past its line end.
  bool hasStrayQuote = false;
  bool hasPaddedQuote = false;

  std::size_t size() const { return cells.size(); }
  /// How many cells are not blank.
  std::size_t filled() const;
  /// `""` keeps a row from being blank.
  bool isBlank() const;
};

/// The record at `begin`; none where the excerpt ends too soon to tell. Of the ways to take a stray quote, it chooses
/// one that gives `width` cells, where that is not zero.
std::optional<Record> parseRecord(Excerpt excerpt, std::size_t begin, Dialect dialect, std::size_t width = 0);

/// The first records from `begin` on, to judge the file by.
std::vector<Record> sampleRecords(Excerpt excerpt, std::size_t begin, Dialect dialect, std::size_t width = 0);

/// The number of cells that most of the text is in rows of.
std::size_t usualWidth(std::span<const Record> records);

/// The offset past the next line end, or the size of the text.
std::size_t nextLine(std::string_view text, std::size_t from);

std::size_t countLineEnds(std::string_view text);

}  // namespace tw
