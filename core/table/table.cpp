#include "table/table.hpp"

#include <algorithm>
#include <map>

#include "base/error.hpp"
#include "base/limits.hpp"

namespace tw {

Table::Table(std::vector<Field> fields, Lineage lineage) : lineage_(std::move(lineage)) {
  if (fields.size() > limits::columns) {
    fail(Fault::tooLarge, "the table would have {}, and the limit is {}.", counted(fields.size(), "column"),
         rounded(limits::columns));
  }
  Dictionary names;
  for (const Field& field : fields) {
    const std::size_t next = names.labels().size();
    if (static_cast<std::size_t>(names.add(field.name)) != next) {
      fail(Fault::badInput, "two columns are named {}. Give each its own name.", inQuotes(field.name));
    }
    if (field.cells.size() != rowCount()) {
      fail(Fault::badInput, "column {} has {}, but the table has {}.", inQuotes(field.name),
           counted(field.cells.size(), "cell"), counted(rowCount(), "row"));
    }
  }
  body_ = std::make_shared<const Body>(Body{.fields = std::move(fields), .names = std::move(names)});
}

Table::Table(const std::vector<Field>& fields)
    : Table(ofSource(fields, {.rowCount = fields.empty() ? 0 : fields.front().cells.size()})) {}

Table Table::ofSource(std::vector<Field> fields, Source source) {
  source.cells.resize(fields.size());
  std::ranges::transform(fields, source.cells.begin(), &Field::cells);
  return {std::move(fields), Lineage(std::move(source))};
}

std::vector<std::string> Table::names() const {
  std::vector<std::string> all(columnCount());
  std::ranges::transform(fields(), all.begin(), &Field::name);
  return all;
}

std::optional<std::size_t> Table::find(std::string_view name) const {
  const std::int32_t index = body_->names.find(name);
  return index < 0 ? std::nullopt : std::optional<std::size_t>(index);
}

std::size_t Table::indexOf(std::string_view name) const {
  if (const auto index = find(name)) return *index;
  fail(Fault::unknownColumn, "the table has no column {}. {}", inQuotes(name), suggestion(name, names()));
}

std::vector<Column> Table::columns(std::span<const std::string> names) const {
  std::vector<Column> found;
  found.reserve(names.size());
  for (const std::string& name : names) found.push_back((*this)[name]);
  return found;
}

const Field* Table::target() const {
  const auto found = std::ranges::find(fields(), Role::target, &Field::role);
  return found == fields().end() ? nullptr : &*found;
}

Table Table::withTarget(const std::optional<std::string>& name) const {
  if (!name && target() == nullptr) return *this;
  std::vector<Field> marked = fields();
  for (Field& field : marked) field.role = field.role == Role::target ? Role::feature : field.role;
  if (name) marked[indexOf(*name)].role = Role::target;
  return withFields(std::move(marked));
}

Table Table::take(std::vector<Row> rows) const {
  const Rows taken = shareRows(std::move(rows));
  Lineage lineage = lineage_.take(taken);
  // Columns that shared a selection share the next, so removing rows costs one list of them and not one a column.
  std::map<const void*, Rows> selections{{lineage_.ids().get(), lineage.ids()}};
  std::vector<Field> kept = fields();
  for (Field& field : kept) {
    Rows& selection = selections[field.cells.selection().get()];
    if (!selection) selection = compose(field.cells.selection(), taken);
    field.cells = field.cells.showing(selection);
  }
  return {std::move(kept), std::move(lineage)};
}

}  // namespace tw
