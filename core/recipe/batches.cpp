#include "recipe/batches.hpp"

#include <algorithm>

#include "csv/steadiness.hpp"
#include "recipe/step_pattern.hpp"

namespace tw {

Applied BatchRun::apply(const Table& batch) {
  Applied applied = tw::apply(recipe_, batch, keepRows_);
  requireSteady(batch, [&](const std::string& column) { return reaches(column, applied.table); });
  for (const Field& field : applied.table.fields()) requireSameWriting(field);
  return applied;
}

/// Whether a column of the file has a part in the result.
bool BatchRun::reaches(const std::string& column, const Table& result) const {
  return result.find(column) || std::ranges::any_of(recipe_.steps, [&](const RecipeStep& step) {
           return usesInputs(step) && std::ranges::count(step.inputs(), column, &Input::name) > 0;
         });
}

void BatchRun::requireSameWriting(const Field& field) {
  Written& written = written_[field.name];
  std::optional<std::string> change = changeOfDateKind(written.dateKind, field.cells);
  if (writesCommas_ && field.cells.missingCount() < field.cells.size()) {
    const bool isNumbers = field.cells.type() == ColumnType::number;
    if (written.asNumbers == !isNumbers) change = "has numbers in one part of the file, and text in another";
    written.asNumbers = isNumbers;
  }
  if (!change) return;
  fail(Fault::wrongType, "The result's column {} {}, so a stream would write it in two ways. Read the file whole.",
       inQuotes(field.name), *change);
}

}  // namespace tw
