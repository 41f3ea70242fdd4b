#include "steps/columns/expanding.hpp"

#include "base/limits.hpp"
#include "steps/listing.hpp"

namespace tw {

void Expanding::options(Options& option) { option("drop", drop, "Remove the old column."); }

void Expanding::state(Archive& archive) {
  archive("names", newNames);
  archive.require(newNames.size() == columns.size(), "new names for each column");
}

void Expanding::learn(const Table& table, Run& /*run*/) {
  FreshNames fresh(table);
  for (const std::string& name : columns) {
    for (std::string& wanted : newNames.emplace_back(wantedNames(table.field(name)))) {
      if (!drop || wanted != name) wanted = fresh.claim(wanted);
    }
  }
}

Table Expanding::apply(const Table& table, Run& run) const {
  TableEdit edit(table);
  std::vector<std::string> made;
  for (std::size_t i = 0; i < columns.size(); ++i) {
    const Field& field = table.field(columns[i]);
    const std::size_t count = newNames[i].size();
    limits::requireMemory(4.0 * static_cast<double>(made.size() + count) * static_cast<double>(table.rowCount()),
                          counted(made.size() + count, "new column"), "Ask for fewer parts.");
    const std::vector<Column> parts = expand(field.cells, count);
    for (std::size_t part = 0; part < count; ++part) {
      edit.insertAfter(field.name, field.child(newNames[i][part], parts[part]));
      made.push_back(newNames[i][part]);
    }
    if (drop) edit.drop(field.name);
  }
  run.summarise("Split {}{}.", listedColumns(columns.names()), made.empty() ? "" : " into " + listed(made));
  return std::move(edit).finish();
}

}  // namespace tw
