#pragma once

#include <optional>
#include <string>
#include <vector>

#include "csv/body.hpp"
#include "csv/footer.hpp"
#include "csv/options.hpp"
#include "csv/steadiness.hpp"
#include "table/table.hpp"

namespace tw {

/// Makes a table of a file's rows, or one of each batch of them, with its notices and the record of its reading.
class TableMaker {
 public:
  TableMaker(Layout layout, ReadOptions options);

  const Layout& layout() const { return layout_; }
  ScanRules scanRules() const;
  std::vector<CellRules> cellRules() const;

  /// Rows with more to follow.
  Table batch(Body body);
  /// The last rows that are wanted.
  Table last(Body body, bool endsFile);

 private:
  bool trims(const std::string& column) const;
  void requireKnownColumns() const;
  void setAsideOtherTable(Body& body);
  void setAsideFooter(Body& body);
  void setAside(Body& body, std::size_t rowCount);
  std::vector<std::string> shapeColumns(Body& body);
  ReadOptions recordOfLayout(const std::vector<std::string>& names) const;
  Table make(Body body, bool isBatch);

  Layout layout_;
  ReadOptions options_;
  std::vector<Notice> notices_;  ///< For the next table.
  ColumnSums sums_;
  std::vector<Steadiness> steadiness_;
  std::size_t rowsBefore_ = 0;
  std::size_t footerRows_ = 0;
  bool pastTable_ = false;
  std::optional<std::vector<std::string>> firstNames_;
};

}  // namespace tw
