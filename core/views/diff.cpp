#include "views/diff.hpp"

#include <algorithm>
#include <numeric>

#include "base/archive.hpp"
#include "base/error.hpp"
#include "base/parallel.hpp"
#include "table/keys.hpp"
#include "table/splice.hpp"

namespace tw {

void DiffColumn::fields(Archive& archive) {
  archive("name", name);
  archive("type", type);
  archive("change", change);
  archive("changedCells", changedCells);
  archive("oldName", oldName);
  archive("oldType", oldType);
}

bool cellsDiffer(const Column& first, Row a, const Column& second, Row b) {
  if (first.type() == second.type()) return !sameValue(first, a, second, b);
  return first.isMissing(a) != second.isMissing(b) || first.text(a) != second.text(b);
}

Diff::Diff(Table before, Table after) : before_(std::move(before)), after_(std::move(after)) {
  if (&before_.lineage().source() != &after_.lineage().source()) {
    fail(Fault::badInput, "The two tables are not from the same reading of a file, so their rows cannot be compared.");
  }
  if (before_.lineage().ids() != after_.lineage().ids()) rows_ = alignRows(before_.lineage(), after_.lineage());
  for (const Match match : alignColumns(before_, after_)) columns_.push_back(compare(match));
}

DiffColumn Diff::compare(Match match) {
  const Field& field = match.removed() ? before_.fields()[match.before] : after_.fields()[match.after];
  DiffColumn column{.name = field.name, .type = field.cells.type(), .match = match};
  if (!match.kept()) {
    column.change = match.added() ? Change::added : Change::removed;
    return column;
  }
  const Field& old = before_.fields()[match.before];
  if (old.name != field.name) column.oldName = old.name;
  if (old.cells.type() != column.type) column.oldType = old.cells.type();
  if (&old.cells.storage() != &field.cells.storage()) column.changedCells = markEdits(old.cells, field.cells);
  if (column.changedCells > 0 || column.oldName || column.oldType) column.change = Change::changed;
  return column;
}

std::size_t Diff::markEdits(const Column& old, const Column& now) {
  edited_.resize(rowCount());
  const auto counts = parallelPieces(rowCount(), rowsPerPiece, [&](std::size_t begin, std::size_t end) {
    std::size_t count = 0;
    for (Row place = begin; place < end; ++place) {
      const Match match = row(place);
      if (!match.kept() || !cellsDiffer(old, match.before, now, match.after)) continue;
      edited_[place] = 1;
      ++count;
    }
    return count;
  });
  return std::reduce(counts.begin(), counts.end());
}

Column Diff::latestCells(std::string_view name) const {
  const bool early = !after_.find(name) && before_.find(name);
  const std::size_t place = (early ? before_ : after_).indexOf(name);
  const DiffColumn& column = *std::ranges::find(
      columns_, place, [&](const DiffColumn& each) { return early ? each.match.before : each.match.after; });
  const Match match = column.match;
  const Column& cells = (match.removed() ? before_.fields()[match.before] : after_.fields()[match.after]).cells;
  if (rows_.empty()) return cells;

  // The rows that `cells` lacks are put after it: the removed ones with their earlier cells, or else as missing.
  std::vector<Row> order;
  std::vector<Row> lacking;
  for (const Match each : rows_) {
    const Row own = match.removed() ? each.before : each.after;
    order.push_back(own != Match::none ? own : cells.size() + lacking.size());
    if (own == Match::none) lacking.push_back(each.before);
  }
  const Column rest = match.kept() && !column.oldType ? before_.fields()[match.before].cells.take(lacking)
                                                      : Column::allMissing(cells.type(), lacking.size());
  return concat(cells, rest).take(std::move(order));
}

}  // namespace tw
