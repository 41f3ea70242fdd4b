// The rows below the header, parsed a block at a time.
#pragma once

#include <deque>
#include <string>
#include <vector>

#include "csv/cells.hpp"

namespace tw {

/// Rows, with the strips of each column.
struct Body {
  Rowset rows;
  std::vector<std::vector<Strip>> columns;

  void append(Body later);

  /// Keeps the first `rowCount` rows.
  void truncate(std::size_t rowCount);

  std::string text(Row row, std::size_t column) const;
  std::size_t lineOf(Row row) const;
};

/// Parses blocks side by side. A block is the rows that start within a fixed stretch of the file's bytes, so that
/// blocks do not depend on how those arrive.
class BlockParser {
 public:
  BlockParser(const Layout& layout, ScanRules scanRules, std::vector<CellRules> cellRules);

  std::size_t blockBytes() const { return blockBytes_; }

  /// Appends the whole blocks of `excerpt` to `blocks`, and returns how many bytes they took.
  std::size_t parse(Excerpt excerpt, std::deque<Body>& blocks);

 private:
  struct Attempt;

  Attempt attempt(Excerpt excerpt, std::size_t begin, std::size_t reach) const;
  void accept(Attempt attempt, std::string_view text, std::deque<Body>& blocks);

  const Layout& layout_;
  ScanRules scanRules_;
  std::vector<CellRules> cellRules_;
  std::size_t blockBytes_;
  std::size_t bytesDone_ = 0;
  std::size_t line_;
};

}  // namespace tw
