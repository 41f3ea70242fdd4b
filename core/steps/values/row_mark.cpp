#include "steps/values/row_mark.hpp"

namespace tw {

namespace {

/// Of the cells as they are written, so that reading a column as another type seldom changes it.
std::string hashOf(const Source& source, Row row) {
  std::string cells;
  for (const Column& column : source.cells) cells.append(column.text(row)) += '\0';
  return say("{:016x}", hashText(cells));
}

}  // namespace

RowMark RowMark::of(const Table& table, Row index) {
  if (index >= table.rowCount()) {
    fail(Fault::badOption, "There is no row at index {}: the table has {}.", index, counted(table.rowCount(), "row"));
  }
  const std::optional<Row> sourceRow = table.lineage().sourceRow(index);
  if (!sourceRow) fail(Fault::badData, "A step made this row, so it cannot be edited. Edit the rows before that step.");
  const Source& source = table.lineage().source();
  return {.row = static_cast<std::uint32_t>(source.rowsBefore + *sourceRow), .hash = hashOf(source, *sourceRow)};
}

void RowMark::options(Options& option) {
  option("row", row, "The index of the row in the table first read, from 0.").required();
  option("hash", hash, "A hash of the row's cells in that table. Left out, it is taken at fit.");
}

void RowMark::learn(const Table& table) {
  if (hash) return;
  if (!fits(table)) fail(Fault::badOption, R"(the table has no row of index {}. Check the option "row".)", row);
  hash = hashOf(table.lineage().source(), row - table.lineage().source().rowsBefore);
}

bool RowMark::fits(const Table& table) const {
  const Source& source = table.lineage().source();
  if (row < source.rowsBefore || row - source.rowsBefore >= source.rowCount) return false;
  return !hash || hash == hashOf(source, row - source.rowsBefore);
}

std::vector<Row> RowMark::find(const Table& table) const {
  if (!fits(table)) return {};
  const Lineage& lineage = table.lineage();
  const RowId id = row - lineage.source().rowsBefore;
  if (!lineage.ids()) return {id};
  std::vector<Row> rows;
  for (Row at = 0; const RowId each : *lineage.ids()) {
    if (each == id) rows.push_back(at);
    ++at;
  }
  return rows;
}

std::string RowMark::absence(const Table& table) const {
  if (fits(table)) return say("An earlier step removed row {} of the file.", rounded(row + 1.0));
  return say("It was made for row {} of another file, or of this one read in another way.", rounded(row + 1.0));
}

}  // namespace tw
