#include "views/diff.hpp"

#include <algorithm>
#include <numeric>

#include "base/archive.hpp"
#include "base/error.hpp"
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

Diff::Diff(Table before, Table after) : before_(std::move(before)), after_(std::move(after)) {
  if (&before_.lineage().source() != &after_.lineage().source()) {
    fail(Fault::badInput, "The two tables are not from the same reading of a file, so their rows cannot be compared.");
  }
  if (before_.lineage().ids() != after_.lineage().ids()) rows_ = alignRows(before_.lineage(), after_.lineage());
  const KeptRows kept = rows_.empty() ? KeptRows() : keptRows();
  for (const Match match : alignColumns(before_, after_)) columns_.push_back(compare(match, kept));
}

Diff::KeptRows Diff::keptRows() const {
  std::vector<Row> places;
  std::vector<Row> before;
  std::vector<Row> after;
  for (Row place = 0; place < rows_.size(); ++place) {
    if (!rows_[place].kept()) continue;
    places.push_back(place);
    before.push_back(rows_[place].before);
    after.push_back(rows_[place].after);
  }
  return {.places = std::move(places), .before = shareRows(std::move(before)), .after = shareRows(std::move(after))};
}

DiffColumn Diff::compare(Match match, const KeptRows& kept) {
  const Field& field = match.removed() ? before_.fields()[match.before] : after_.fields()[match.after];
  DiffColumn column{.name = field.name, .type = field.cells.type(), .match = match};
  if (!match.kept()) {
    column.change = match.added() ? Change::added : Change::removed;
    return column;
  }
  const Field& old = before_.fields()[match.before];
  if (old.name != field.name) column.oldName = old.name;
  if (old.cells.type() != column.type) column.oldType = old.cells.type();
  if (&old.cells.storage() != &field.cells.storage()) column.changedCells = markEdits(old.cells, field.cells, kept);
  if (column.changedCells > 0 || column.oldName || column.oldType) column.change = Change::changed;
  return column;
}

std::size_t Diff::markEdits(const Column& old, const Column& now, const KeptRows& kept) {
  edited_.resize(rowCount());
  const std::vector<Row> pairs = differingRows(old.take(kept.before), now.take(kept.after));
  for (const Row pair : pairs) edited_[rows_.empty() ? pair : kept.places[pair]] = 1;
  return pairs.size();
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
