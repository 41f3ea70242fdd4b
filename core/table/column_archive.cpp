// A column as JSON: its type, and its cells as a list with null where they are missing.
#include <algorithm>
#include <cmath>

#include "base/archive.hpp"
#include "table/column.hpp"

namespace tw {
namespace {

struct SavedMoment {
  CivilTime time;
  int offset = 0;

  void fields(Archive& archive) {
    std::vector<int> parts{time.year,   time.month,  time.day,         time.hour,
                           time.minute, time.second, time.microsecond, offset};
    archive.transfer(parts);
    archive.require(parts.size() == 8, "the eight parts of a time");
    time = {parts[0], parts[1], parts[2], parts[3], parts[4], parts[5], parts[6]};
    offset = parts[7];
    archive.require(time.exists() && offset > -24 * 60 && offset < 24 * 60, "a time that exists");
  }
};

/// Saves `cell(row)` of each cell that is there; or loads the cells.
template <class Cell>
auto transferCells(Archive& archive, const Column& column, const Cell& cell) {
  std::vector<std::optional<decltype(cell(0))>> cells(archive.loads() ? 0 : column.size());
  for (Row row = 0; row < cells.size(); ++row) {
    if (!column.isMissing(row)) cells[row] = cell(row);
  }
  archive("cells", cells);
  return cells;
}

void transferNumbers(Archive& archive, Column& column) {
  std::vector<double> cells = column.numbers();
  archive("cells", cells);
  archive.require(std::ranges::none_of(cells, [](double cell) { return std::isinf(cell); }), "finite numbers");
  if (archive.loads()) column = Column::ofNumbers(std::move(cells));
}

void transferTexts(Archive& archive, Column& column) {
  const auto cells = transferCells(archive, column, [&](Row row) { return column.text(row); });
  if (archive.loads()) column = Column::ofTexts(cells);
}

void transferBooleans(Archive& archive, Column& column) {
  std::vector<std::int8_t> values;
  for (const auto cell : transferCells(archive, column, [&](Row row) { return column.number(row) != 0; })) {
    values.push_back(cell ? static_cast<std::int8_t>(*cell) : missingInteger<std::int8_t>);
  }
  if (archive.loads()) column = Column::ofBooleans(std::move(values));
}

void transferDates(Archive& archive, Column& column) {
  DateKind kind = column.dateKind();
  archive("kind", kind);
  const auto saved = [&](Row row) { return SavedMoment{column.moment(row).civil(), column.moment(row).offsetMinutes}; };
  std::vector<std::optional<Moment>> moments;
  for (const auto& cell : transferCells(archive, column, saved)) {
    moments.push_back(cell ? std::optional(Moment::at(cell->time, cell->offset)) : std::nullopt);
  }
  if (archive.loads()) column = Column::ofMoments(moments, kind);
}

}  // namespace

void Column::fields(Archive& archive) {
  ColumnType saved = type();
  archive("type", saved);
  switch (saved) {
    case ColumnType::number:
      return transferNumbers(archive, *this);
    case ColumnType::text:
      return transferTexts(archive, *this);
    case ColumnType::boolean:
      return transferBooleans(archive, *this);
    case ColumnType::date:
      return transferDates(archive, *this);
  }
}

}  // namespace tw
