#include "steps/values/rewriting.hpp"

#include "steps/listing.hpp"
#include "table/keys.hpp"

namespace tw {

Table Rewriting::apply(const Table& table, Run& run) const {
  TableEdit edit(table);
  std::vector<std::string> touched;
  std::size_t total = 0;
  for (std::size_t index = 0; index < columns.size(); ++index) {
    const Field& field = table.field(columns[index]);
    const Column after = rewrite(table, index, run);
    const std::size_t count = differingRows(field.cells, after).size();
    if (count > 0 || after.type() != field.cells.type()) edit.set(field.name, after);
    if (count == 0 || field.standIn) continue;
    touched.push_back(field.name);
    total += count;
  }
  run.changed(total);
  run.summarise("{}", summary(counted(total, "cell"), listedColumns(touched.empty() ? columns.names() : touched)));
  return std::move(edit).finish();
}

}  // namespace tw
