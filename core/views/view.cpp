#include "views/view.hpp"

#include <algorithm>

#include "base/archive.hpp"
#include "formula/formula.hpp"
#include "stats/sort_rows.hpp"
#include "table/keys.hpp"
#include "views/search.hpp"

namespace tw {
namespace {

Reach within(Reach reach, std::size_t size) {
  const std::size_t first = std::min(reach.first, size);
  return {.first = first, .count = std::min(reach.count, size - first)};
}

std::vector<bool> marked(const std::vector<Row>& rows, std::size_t rowCount) {
  std::vector<bool> marks(rowCount);
  for (const Row row : rows) marks[row] = true;
  return marks;
}

bool cellsDiffer(const Column& first, Row a, const Column& second, Row b) {
  return !differingRows(first.take(std::vector{a}), second.take(std::vector{b})).empty();
}

}  // namespace

void ViewOrder::fields(Archive& archive) {
  archive("column", column);
  archive("descending", descending);
}

void WindowRow::fields(Archive& archive) {
  archive("id", id);
  archive("line", line);
  archive("parents", parents);
  archive("change", change);
  archive("cells", cells);
  archive("old", old);
}

CellText cellText(const Column& column, Row row) {
  return column.isMissing(row) ? std::nullopt : CellText(column.text(row));
}

View::View(Diff diff, const ViewSettings& settings) : diff_(std::move(diff)) {
  if (settings.onlyChanged) keep([&](Row row) { return diff_.touches(row); });
  if (!settings.filters.empty()) filter(settings.filters);
  if (!settings.search.empty()) keepEither([&](const Table& table) { return searchRows(table, settings.search); });
  if (!settings.sort.empty()) sort(settings.sort);
}

void View::keep(FunctionRef<bool(Row)> passes) {
  std::vector<Row> rows = shown_ ? *shown_ : rowRange(0, diff_.rowCount());
  std::erase_if(rows, [&](Row row) { return !passes(row); });
  shown_ = shareRows(std::move(rows));
}

void View::keepEither(FunctionRef<std::vector<Row>(const Table&)> select) {
  const Table& before = diff_.before();
  const Table& after = diff_.after();
  const std::vector<bool> passesAfter = marked(select(after), after.rowCount());
  const bool isPlain = &before.fields() == &after.fields();
  const std::vector<bool> passesBefore = isPlain ? passesAfter : marked(select(before), before.rowCount());
  keep([&](Row row) {
    const Match match = diff_.row(row);
    return (!match.removed() && passesAfter[match.after]) || (!match.added() && passesBefore[match.before]);
  });
}

void View::filter(std::span<const Filter> filters) {
  const auto fit = [&](const Table& table) {
    return std::ranges::all_of(filters, [&](const Filter& each) { return each.fits(table); });
  };
  formula_ = formulaOf(filters, !fit(diff_.after()) && fit(diff_.before()) ? diff_.before() : diff_.after());
  keepEither([&](const Table& table) {
    return fit(table) ? rowsWhereTrue(Formula(formulaOf(filters, table)).test(table).cells) : std::vector<Row>{};
  });
}

void View::sort(std::span<const ViewOrder> orders) {
  std::vector<SortKey> keys;
  for (const ViewOrder& order : orders) {
    const Column cells = diff_.latestCells(order.column);
    keys.push_back({.cells = shown_ ? cells.take(shown_) : cells, .descending = order.descending.value_or(false)});
  }
  shown_ = compose(shown_, shareRows(sortRows(keys, rowCount())));
}

std::vector<WindowRow> View::window(Reach rows, Reach columns) const {
  rows = within(rows, rowCount());
  columns = within(columns, diff_.columns().size());
  const auto shownColumns = std::span(diff_.columns()).subspan(columns.first, columns.count);
  std::vector<WindowRow> window;
  window.reserve(rows.count);
  for (std::size_t i = 0; i < rows.count; ++i) window.push_back(read(row(rows.first + i), shownColumns));
  return window;
}

WindowRow View::read(Match row, std::span<const DiffColumn> columns) const {
  const Lineage& lineage = (row.removed() ? diff_.before() : diff_.after()).lineage();
  const Row own = row.removed() ? row.before : row.after;
  WindowRow shown{.id = lineage.id(own), .line = lineage.line(own)};
  if (const auto parents = lineage.parents(shown.id)) shown.parents.emplace(parents->begin(), parents->end());
  if (!row.kept()) shown.change = row.added() ? Change::added : Change::removed;

  for (const DiffColumn& column : columns) {
    const Match match = column.match;
    const Column* old = row.added() || match.added() ? nullptr : &diff_.before().fields()[match.before].cells;
    const Column* now = row.removed() || match.removed() ? nullptr : &diff_.after().fields()[match.after].cells;
    if (now == nullptr) {
      shown.cells.push_back(old == nullptr ? std::nullopt : cellText(*old, row.before));
      continue;
    }
    if (old != nullptr && column.changedCells > 0 && cellsDiffer(*old, row.before, *now, row.after)) {
      shown.old[std::to_string(shown.cells.size())] = cellText(*old, row.before);
    }
    shown.cells.push_back(cellText(*now, row.after));
  }
  return shown;
}

Table View::toTable() const {
  if (!shown_) return diff_.after();
  std::vector<Row> rows;
  for (Row place = 0; place < rowCount(); ++place) {
    if (!row(place).removed()) rows.push_back(row(place).after);
  }
  return diff_.after().take(std::move(rows));
}

}  // namespace tw
