#include "views/history.hpp"

#include <algorithm>
#include <tuple>

#include "base/archive.hpp"

namespace tw {
namespace {

/// The name that a column of `after` had in `before`.
std::optional<std::string> earlierName(const Table& before, const Table& after, std::size_t place) {
  const std::vector<Match> matches = alignColumns(before, after);
  const Match match = *std::ranges::find(matches, place, &Match::after);
  return match.added() ? std::nullopt : std::optional(before.fields()[match.before].name);
}

}  // namespace

std::optional<Row> rowWithId(const Lineage& lineage, RowId id) {
  if (!lineage.ids()) return id < lineage.rowCount() ? std::optional(id) : std::nullopt;
  const auto found = std::ranges::find(*lineage.ids(), id);
  return found == lineage.ids()->end() ? std::nullopt : std::optional<Row>(found - lineage.ids()->begin());
}

void CellState::fields(Archive& archive) {
  archive("table", table);
  archive("column", column);
  archive("type", type);
  Literal spelt = text ? Literal{*text} : Literal{};
  archive("text", spelt);
}

void CellHistory::fields(Archive& archive) {
  archive("line", line);
  archive("states", states);
}

CellHistory historyOf(std::span<const Table> tables, RowId id, std::string_view column) {
  CellHistory history;
  std::optional<std::string> name(column);
  for (std::size_t index = tables.size(); name && index-- > 0;) {
    const Table& table = tables[index];
    const std::optional<std::size_t> place = table.find(*name);
    if (!place) continue;
    if (const std::optional<Row> row = rowWithId(table.lineage(), id)) {
      const Column& cells = table.fields()[*place].cells;
      history.line = table.lineage().line(*row);
      history.states.push_back({.table = index, .column = *name, .type = cells.type(), .text = cellText(cells, *row)});
    }
    if (index > 0) name = earlierName(tables[index - 1], table, *place);
  }
  std::ranges::reverse(history.states);
  const auto repeats = std::ranges::unique(
      history.states, {}, [](const CellState& state) { return std::tie(state.column, state.type, state.text); });
  history.states.erase(repeats.begin(), repeats.end());
  return history;
}

}  // namespace tw
