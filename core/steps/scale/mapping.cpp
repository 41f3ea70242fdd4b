#include "steps/scale/mapping.hpp"

#include "base/progress.hpp"
#include "steps/listing.hpp"

namespace tw {

Table MappingStep::fit(const Table& table, Run& run) {
  {
    const Phase learning(0, 0.5);
    learn(table, run);
  }
  const Phase applying(0.5, 1);
  return apply(table, run);
}

Table MappingStep::apply(const Table& table, Run& run) const {
  std::vector<Column> mapped(columns.size());
  forEachColumn(columns.size(), table.rowCount(), [&](std::size_t index) {
    mapped[index] =
        finiteNumbers(table[columns[index]], [&](std::size_t, std::span<double> values) { forward(index, values); });
  });
  TableEdit edit(table);
  for (std::size_t index = 0; index < columns.size(); ++index) {
    const Field& field = table.field(columns[index]);
    const std::size_t gaps = mapped[index].missingCount();
    if (gaps > 0) reportLostCells(table, field, mapped[index], domain(), run);
    run.changed(table.rowCount() - gaps);
    edit.set(field.name, std::move(mapped[index]));
  }
  run.summarise("{}", summary(listedColumns(columns.names())));
  return std::move(edit).finish();
}

Table MappingStep::invert(const Table& table) const {
  TableEdit edit(table);
  for (std::size_t index = 0; index < columns.size(); ++index) {
    if (!table.find(columns[index])) continue;
    const Field& field = table.field(columns[index]);
    if (field.cells.missingCount() == table.rowCount()) continue;
    requireType(table, field, types::number);
    Column undone = finiteNumbers(field.cells, [&](std::size_t, std::span<double> values) { backward(index, values); });
    if (const Loss loss = lostCells(field.cells, undone); loss.count > 0) {
      fail(Fault::badData, "column {} has {} on {}, which this step makes of no number. Cap or remove it first.",
           inQuotes(field.name), field.cells.text(loss.first), table.lineage().place(loss.first));
    }
    edit.set(field.name, std::move(undone));
  }
  return std::move(edit).finish();
}

}  // namespace tw
