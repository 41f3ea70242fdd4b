#include "steps/values/rewriting.hpp"

#include "steps/listing.hpp"
#include "table/distinct.hpp"
#include "table/keys.hpp"

namespace tw {
namespace {

std::size_t countDiffering(const Column& before, const Column& after) {
  if (before.shares(after)) return 0;
  if (before.type() != after.type()) return countDiffering(asText(before), asText(after));
  const std::vector<std::uint64_t> old = hashRows({&before, 1}, before.size());
  const std::vector<std::uint64_t> now = hashRows({&after, 1}, after.size());
  std::size_t count = 0;
  for (std::size_t row = 0; row < old.size(); ++row) count += old[row] != now[row] ? 1 : 0;
  return count;
}

}  // namespace

Table Rewriting::apply(const Table& table, Run& run) const {
  TableEdit edit(table);
  std::vector<std::string> touched;
  std::size_t total = 0;
  for (std::size_t index = 0; index < columns.size(); ++index) {
    const Field& field = table.field(columns[index]);
    const Column after = rewrite(table, index, run);
    const std::size_t count = countDiffering(field.cells, after);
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
