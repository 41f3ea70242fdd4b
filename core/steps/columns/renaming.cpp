#include "steps/columns/renaming.hpp"
#include "steps/listing.hpp"

namespace tw {
namespace {

Table renamed(const Table& table, const std::map<std::string, std::string>& names) {
  TableEdit edit(table);
  for (const auto& [from, to] : names) {
    if (!table.find(from)) continue;
    Field field = table.field(from);
    field.name = to;
    edit.drop(from);
    edit.insertAfter(from, std::move(field));
  }
  return std::move(edit).finish();
}

}  // namespace

Table Renaming::apply(const Table& table, Run& run) const {
  std::vector<std::string> changes;
  for (const auto& [from, to] : names) {
    if (from != to && table.find(from)) changes.push_back(say("{} to {}", from, to));
  }
  run.summarise("Renamed {}.", listedColumns(changes));
  return renamed(table, names);
}

Table Renaming::invert(const Table& table) const {
  std::map<std::string, std::string> back;
  for (const auto& [from, to] : names) back[to] = from;
  return renamed(table, back);
}

}  // namespace tw
