#include "steps/impute/imputer.hpp"

#include <algorithm>

#include "base/parallel.hpp"
#include "steps/flags.hpp"
#include "table/splice.hpp"

namespace tw {
namespace {

std::size_t gapsLeft(std::size_t gaps, const Column& fills) {
  return gaps == 0 ? 0 : fills.missingCount() * (fills.size() == 1 ? gaps : 1);
}

}  // namespace

void Imputer::options(Options& option) {
  methodOptions(option);
  option("indicator", indicator_, "Also adds a boolean <column>_missing, which is true where the value was missing.");
}

void Imputer::state(Archive& archive) {
  archive("indicators", indicatorNames_);
  archive.require(indicatorNames_.size() == (indicator_ ? columns.size() : 0), "a name for each indicator");
  methodState(archive);
}

void Imputer::learn(const Table& table, Run& run) {
  if (indicator_) {
    FreshNames names(table);
    for (const std::string& name : columns) indicatorNames_.push_back(names.claim(name + "_missing"));
  }
  learnMethod(table, run);
}

Table Imputer::apply(const Table& table, Run& run) const {
  // Waking the threads would take longer than a few rows do.
  const std::size_t grain = table.rowCount() < rowsPerPiece ? columns.size() + 1 : 1;
  const auto forEachColumn = [&](FunctionRef<void(std::size_t)> work) {
    parallelFor(columns.size(), grain, [&](std::size_t c, std::size_t end) {
      for (; c < end; ++c) work(c);
    });
  };
  std::vector<Column> cells = table.columns(columns.names());
  Gaps gaps(cells.size());
  forEachColumn([&](std::size_t c) { gaps[c] = cells[c].missingRows(); });
  const bool hasGaps = std::ranges::any_of(gaps, [](const auto& rows) { return !rows.empty(); });
  const std::vector<Column> values = hasGaps ? fills(table, gaps, run) : std::vector<Column>(cells.size());
  forEachColumn([&](std::size_t c) {
    if (gapsLeft(gaps[c].size(), values[c]) < gaps[c].size()) cells[c] = patch(cells[c], gaps[c], values[c]);
  });

  TableEdit edit(table);
  std::vector<std::string> filled;
  std::size_t count = 0;
  for (std::size_t c = 0; c < cells.size(); ++c) {
    const Field& field = table.field(columns[c]);
    edit.set(field.name, cells[c]);
    if (indicator_) {
      edit.insertAfter(field.name, field.child(indicatorNames_[c], flagsAt(gaps[c], table.rowCount()), Role::verdict));
    }
    if (field.standIn) continue;
    const std::size_t left = gapsLeft(gaps[c].size(), values[c]);
    if (left > 0) {
      run.notice("gaps_left", field.name, "{} keeps {}, because {}.", field.name, counted(left, "missing value"),
                 whyLeft());
    }
    if (left < gaps[c].size()) filled.push_back(field.name);
    count += gaps[c].size() - left;
  }
  run.changed(count);
  if (count > 0) {
    run.summarise("Filled {} of {} with {}.", counted(count, "missing value"), listed(filled), method());
  } else if (columns.empty()) {
    run.summarise("Filled nothing, since no column was selected.");
  } else if (hasGaps) {
    run.summarise("Could fill none of the missing values of {}.", listed(columns.names()));
  } else {
    run.summarise("Found no missing values in {}. Any in new rows are filled with {}.", listed(columns.names()),
                  method());
  }
  return std::move(edit).finish();
}

}  // namespace tw
