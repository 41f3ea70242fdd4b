#include "steps/run.hpp"

#include "csv/convert.hpp"

namespace tw {
namespace {

/// A wide table could otherwise give thousands of notices of one kind.
constexpr std::size_t mostNotices = 100;

std::string_view plural(ColumnType type) {
  return std::to_array<std::string_view>({"numbers", "text", "booleans", "dates"})[static_cast<std::size_t>(type)];
}

}  // namespace

void StepReport::fields(Archive& archive) {
  archive("step", step);
  archive("summary", summary);
  archive("notices", notices);
  archive("cellsChanged", cellsChanged);
  archive("rowsAdded", rowsAdded);
  archive("rowsRemoved", rowsRemoved);
  archive("columnsAdded", columnsAdded);
  archive("columnsRemoved", columnsRemoved);
}

void Input::fields(Archive& archive) {
  archive("name", name);
  archive("type", type);
  archive("hadGaps", hadGaps);
}

void Run::addNotice(std::string_view code, std::string_view column, std::string message) {
  std::vector<Notice>& notices = report_.notices;
  if (notices.size() < mostNotices) {
    notices.push_back({.code = std::string(code),
                       .message = std::move(message),
                       .column = column.empty() ? std::nullopt : std::optional<std::string>(column)});
  } else if (notices.size() == mostNotices) {
    notices.push_back({.code = "more_notices", .message = "There are more notices than are listed here."});
  }
}

Table Run::keepOnly(const Table& table, std::vector<Row> kept) {
  if (kept.size() == table.rowCount()) return table;
  if (!keepsRows()) return table.take(std::move(kept));
  notice("rows_kept", "", "Kept {} that this step would remove, because keepRows is set.",
         counted(table.rowCount() - kept.size(), "row"));
  return table;
}

const Column& Run::reads(const Table& table, std::string_view name, TypeSet accepted) {
  const Field& field = table.field(name);
  requireType(table, field, accepted);
  if (fitting())
    inputs_.push_back({.name = field.name, .type = field.cells.type(), .hadGaps = field.cells.missingCount() > 0});
  return field.cells;
}

void requireType(const Table& table, const Field& field, TypeSet accepted) {
  const Column& cells = field.cells;
  if (accepted.has(cells.type())) return;
  const std::vector<ColumnType> wanted = accepted.members();
  if (cells.type() == ColumnType::text) {
    if (const std::optional<Row> misfit = convertLosslessly(cells, wanted.front()).misfit) {
      fail(Fault::wrongType, "column {} is text, because of {} on {}. Add columns.cast{} before it.",
           inQuotes(field.name), inQuotes(cells.label(*misfit)), table.lineage().place(*misfit),
           accepted.has(ColumnType::number) ? " or an encode step" : "");
    }
  }
  std::vector<std::string> names;
  names.reserve(wanted.size());
  for (const ColumnType type : wanted) names.emplace_back(plural(type));
  fail(Fault::wrongType, "column {} holds {}, but this takes {}. Add columns.cast before it, or leave the column out.",
       inQuotes(field.name), plural(cells.type()), listed(names));
}

}  // namespace tw
