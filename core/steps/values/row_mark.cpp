#include "steps/values/row_mark.hpp"

#include "table/keys.hpp"

namespace tw {

RowMark RowMark::of(const Table& table, Row index) {
  if (index >= table.rowCount()) {
    fail(Fault::badOption, "There is no row at index {}: the table has {}.", index, counted(table.rowCount(), "row"));
  }
  const std::optional<Row> sourceRow = table.lineage().sourceRow(index);
  if (!sourceRow) fail(Fault::badData, "A step made this row, so it cannot be edited. Edit the rows before that step.");
  std::vector<Column> cells;
  for (const Field& field : table.fields()) cells.push_back(field.cells.take(std::vector{index}));
  return {.row = static_cast<std::uint32_t>(table.lineage().source().rowsBefore + *sourceRow),
          .hash = say("{:016x}", hashRows(cells, 1).front())};
}

void RowMark::options(Options& option) {
  option("row", row, "The index of the row in the table first read, from 0.").required();
  option("hash", hash, "A hash of the row's values before this step. Left out, it is taken at fit.");
}

void RowMark::learn(const Table& table) {
  if (hash) return;
  const std::vector<Row> rows = find(table);
  if (rows.empty()) fail(Fault::badOption, R"(the table has no row of index {}. Check the option "row".)", row);
  hash = of(table, rows.front()).hash;
}

std::vector<Row> RowMark::find(const Table& table) const {
  const Lineage& lineage = table.lineage();
  std::vector<Row> rows;
  for (Row at = 0; at < table.rowCount(); ++at) {
    if (lineage.source().rowsBefore + lineage.id(at) != row || !lineage.sourceRow(at)) continue;
    if (!hash || of(table, at).hash == hash) rows.push_back(at);
  }
  return rows;
}

std::string RowMark::absence() const {
  return say("It was made for row {} of another file, or an earlier step has since changed or removed that row.",
             rounded(row + 1.0));
}

}  // namespace tw
