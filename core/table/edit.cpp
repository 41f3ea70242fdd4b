#include "table/edit.hpp"

namespace tw {

FreshNames::FreshNames(const Table& table) {
  for (const Field& field : table.fields()) taken_.add(field.name);
}

std::string FreshNames::claim(std::string_view wanted) {
  std::string name(wanted);
  if (taken_.find(name) >= 0) {
    std::size_t& suffix = lastSuffix_.try_emplace(name, 1).first->second;
    while (taken_.find(name) >= 0) name = say("{}_{}", wanted, ++suffix);
  }
  taken_.add(name);
  return name;
}

TableEdit::TableEdit(Table table) : table_(std::move(table)), places_(table_.columnCount() + 1) {
  for (std::size_t i = 0; i < table_.columnCount(); ++i) places_[i].old = table_.fields()[i];
}

void TableEdit::set(std::string_view name, Column cells) {
  if (auto& old = places_[table_.indexOf(name)].old) old->cells = std::move(cells);
}

void TableEdit::drop(std::string_view name) { places_[table_.indexOf(name)].old.reset(); }

void TableEdit::insertAfter(std::string_view name, Field field) {
  places_[table_.indexOf(name)].added.push_back(std::move(field));
}

void TableEdit::append(Field field) { places_.back().added.push_back(std::move(field)); }

Table TableEdit::finish() && {
  std::vector<Field> fields;
  std::vector<std::size_t> inTheWay;
  Dictionary added;
  for (const Place& place : places_) {
    for (const Field& field : place.added) added.add(field.name);
  }
  fields.reserve(places_.size() + added.labels().size());
  for (Place& place : places_) {
    if (place.old && added.find(place.old->name) >= 0) inTheWay.push_back(fields.size());
    if (place.old) fields.push_back(std::move(*place.old));
    for (Field& field : place.added) fields.push_back(std::move(field));
  }
  if (!inTheWay.empty()) {
    FreshNames names(table_);
    for (std::size_t code = 0; code < added.labels().size(); ++code) {
      if (!table_.find(added.labels()[code])) names.claim(added.labels()[code]);
    }
    for (const std::size_t index : inTheWay) fields[index].name = names.claim(fields[index].name);
  }
  return table_.withFields(std::move(fields));
}

}  // namespace tw
