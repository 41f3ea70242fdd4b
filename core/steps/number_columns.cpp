#include "steps/number_columns.hpp"

#include "base/error.hpp"
#include "base/parallel.hpp"
#include "stats/bounds.hpp"

namespace tw {

Loss lostCells(const Column& before, const Column& after) {
  Loss loss;
  if (after.missingCount() == 0 || after.missingCount() == before.missingCount()) return loss;
  for (const Row row : after.missingRows()) {
    if (!before.isMissing(row) && loss.count++ == 0) loss.first = row;
  }
  return loss;
}

void forEachColumn(std::size_t count, std::size_t rows, FunctionRef<void(std::size_t)> work) {
  parallelForWithProgress(count, 1 + rowsPerPiece / (rows + 1), [&](std::size_t begin, std::size_t end) {
    for (std::size_t index = begin; index < end; ++index) work(index);
  });
}

Column finiteNumbers(const Column& cells, FunctionRef<void(std::size_t, std::span<double>)> change) {
  return cells.mapNumbers([&](std::size_t first, std::span<double> values) {
    change(first, values);
    eraseInfinities(values);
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

}  // namespace tw
