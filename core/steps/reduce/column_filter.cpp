#include "steps/reduce/column_filter.hpp"

namespace tw {

void ColumnFilter::learn(const Table& table, Run& /*run*/) {
  std::vector<std::string> faults = faultsOf(table);
  for (std::size_t index = 0; index < columns.size(); ++index) {
    if (!faults[index].empty()) dropped_.push_back({.name = columns[index], .fault = std::move(faults[index])});
  }
  if (!dropped_.empty() && dropped_.size() == table.columnCount()) {
    fail(Fault::badData, "it would drop every column; {}, for one, {}. Change the threshold, or leave the step out.",
         inQuotes(dropped_.front().name), dropped_.front().fault);
  }
}

Table ColumnFilter::apply(const Table& table, Run& run) const {
  TableEdit edit(table);
  std::vector<std::string> told;
  for (const auto& [name, fault] : dropped_) {
    if (!table.find(name)) continue;
    edit.drop(name);
    told.push_back(run.fitting() ? say("{} (it {})", name, fault) : name);
  }
  run.summarise("Dropped {}.", told.empty() ? "no columns" : listed(told, 10));
  return std::move(edit).finish();
}

}  // namespace tw
