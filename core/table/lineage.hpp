// Where each row of a table came from.
#pragma once

#include <array>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/notice.hpp"
#include "table/column.hpp"
#include "table/row.hpp"

namespace tw {

/// What a table was first made from.
struct Source {
  /// From `row` on, rows stand on consecutive lines starting at `line`.
  struct LineMark {
    Row row = 0;
    std::size_t line = 0;
  };

  std::size_t rowCount = 0;
  std::string reading = "null";  ///< How the file was read: the reader's options, as JSON text.
  std::vector<Notice> notices = {};
  std::vector<LineMark> lines = {};  ///< Ascending; empty where there was no file.
  std::size_t rowsBefore = 0;        ///< In the earlier batches of a stream.
  std::vector<Column> cells = {};    ///< As first read, by which an edit knows its row whatever steps come before it.
};

/// A row's identity through every step: its index in the source or, past those, that of a row made by a step.
using RowId = Row;

class Lineage {
 public:
  using Parents = std::array<Row, 2>;

  Lineage() : Lineage(Source{}) {}
  explicit Lineage(Source source) : source_(std::make_shared<const Source>(std::move(source))) {}

  const Source& source() const { return *source_; }
  std::size_t rowCount() const { return ids_ ? ids_->size() : source_->rowCount; }

  RowId id(Row row) const { return ids_ ? (*ids_)[row] : row; }
  const Rows& ids() const { return ids_; }

  /// The row's index in the source; none for a row that a step made.
  std::optional<Row> sourceRow(Row row) const;

  /// The ids of the rows that the row `id` was made from; none for a row of the source.
  std::optional<Parents> parents(RowId id) const;

  /// The line of the user's file, from 1.
  std::optional<std::size_t> line(Row row) const;

  /// For a message: "line 42", or "row 41" where there is no such line.
  std::string place(Row row) const;

  Lineage take(const Rows& rows) const;

  /// With more notices after those of the source.
  Lineage withNotices(std::span<const Notice> notices) const;

  /// With new rows at the end, each made from two of the present rows.
  Lineage withChildren(std::span<const Parents> parentRows) const;

 private:
  std::shared_ptr<const Source> source_;
  Rows ids_;
  std::shared_ptr<const std::vector<Parents>> parents_;
};

}  // namespace tw
