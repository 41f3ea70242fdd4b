// What the first lines of a file say of the rest.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "base/notice.hpp"
#include "csv/kinds.hpp"
#include "csv/options.hpp"
#include "csv/record.hpp"

namespace tw {

struct Layout {
  Dialect dialect;
  std::vector<std::string> names;   ///< One for each cell of a usual row. They differ, and none is blank.
  std::vector<bool> named;          ///< Whether the file gave the column a name.
  std::vector<std::string> header;  ///< The first row of names as written, to know it if it comes again.
  std::vector<KindCounts> kinds;    ///< Of each column, in the first rows.
  std::size_t skipRows = 0;
  std::size_t headerRows = 0;
  std::size_t unitRows = 0;
  std::size_t bodyBegin = 0;  ///< The offset of the first row of data.
  std::size_t bodyLine = 1;
  /// Quotes stand after spaces, so those spaces are part of the delimiter.
  bool hasPaddedQuotes = false;
  std::vector<Notice> notices;

  std::size_t width() const { return names.size(); }
};

Layout detectLayout(Excerpt head, const ReadOptions& options);

/// The name of a column that has none, from its index.
std::string nameByPlace(std::size_t column);

}  // namespace tw
