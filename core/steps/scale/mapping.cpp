#include "steps/scale/mapping.hpp"

#include <algorithm>
#include <cmath>

#include "base/parallel.hpp"
#include "base/progress.hpp"
#include "steps/listing.hpp"

namespace tw {
namespace {

struct Loss {
  std::size_t count = 0;
  Row first = 0;
};

Loss lostCells(const Column& before, const Column& after) {
  Loss loss;
  if (after.missingCount() == 0 || after.missingCount() == before.missingCount()) return loss;
  for (const Row row : after.missingRows()) {
    if (!before.isMissing(row) && loss.count++ == 0) loss.first = row;
  }
  return loss;
}

}  // namespace

void forEachColumn(std::size_t count, std::size_t rows, FunctionRef<void(std::size_t)> work) {
  parallelForWithProgress(count, 1 + rowsPerPiece / (rows + 1), [&](std::size_t begin, std::size_t end) {
    for (std::size_t index = begin; index < end; ++index) work(index);
  });
}

Column finiteNumbers(const Column& cells, FunctionRef<void(std::size_t, std::span<double>)> change) {
  return cells.mapNumbers([&](std::size_t first, std::span<double> values) {
    change(first, values);
    for (double& value : values) {
      if (std::isinf(value)) value = missing;
    }
  });
}

void reportLostCells(const Table& table, const Field& before, const Column& after, const Domain& domain, Run& run) {
  const Loss loss = lostCells(before.cells, after);
  if (loss.count == 0) return;
  const std::string cell = say("{} on {}", before.cells.text(loss.first), table.lineage().place(loss.first));
  if (run.fitting())
    fail(Fault::badData, "column {} has {}, which {}. {}", inQuotes(before.name), cell, domain.fault, domain.wayOut);
  run.notice("outside_domain", before.name, "{} of {} became missing, such as {}, which {}.",
             counted(loss.count, "value"), before.name, cell, domain.fault);
}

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
