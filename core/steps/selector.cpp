#include "steps/selector.hpp"

#include <algorithm>

#include "base/json_value.hpp"
#include "stats/kinds.hpp"

namespace tw {

constexpr auto namesOf(ByDefault) {
  return std::to_array<std::string_view>({"all", "measures", "predictors", "none", "required", "unused"});
}

constexpr auto namesOf(TargetUse) { return std::to_array<std::string_view>({"likeAnyOther", "whenNamed", "never"}); }

namespace {

bool isTarget(const Field& field, const std::optional<std::string>& label) {
  return field.role == Role::target || field.name == label;
}

bool isIdOrVerdict(const Field* field) { return field->role == Role::verdict || isNamedAsId(*field); }

/// Leaves the columns worth predicting from.
void keepPredictors(std::vector<const Field*>& fields) {
  std::erase_if(fields, [](const Field* field) {
    const ColumnType type = field->cells.type();
    return type == ColumnType::date || isIdOrVerdict(field) ||
           (type == ColumnType::text && !hasFewLabels(field->cells));
  });
  // Beside a single other column, 1, 2, 3... is more likely a measurement than a row number.
  std::vector<const Field*> uncounted = fields;
  std::erase_if(uncounted, [](const Field* field) { return countsRows(field->cells); });
  if (uncounted.size() >= 2) fields = std::move(uncounted);
}

/// Loads one value as a list of it.
template <class T>
void loadOneOrMany(const Json& json, std::optional<std::vector<T>>& values) {
  const Json list = json.is_array() ? json : Json::array({json});
  Archive::loading(list).transfer(values);
}

}  // namespace

std::vector<ColumnType> TypeSet::members() const {
  std::vector all{ColumnType::number, ColumnType::text, ColumnType::boolean, ColumnType::date};
  std::erase_if(all, [&](ColumnType type) { return !has(type); });
  return all;
}

void Takes::fields(Archive& archive) {
  std::vector<ColumnType> accepted = types.members();
  std::vector<ColumnType> unasked = TypeSet{static_cast<std::uint8_t>(types.bits & defaultTypes.bits)}.members();
  archive("types", accepted);
  archive("defaultTypes", unasked);
  archive("byDefault", byDefault);
  archive("target", target);
}

std::vector<const Field*> Selector::candidates(const Table& table, const std::optional<std::string>& label) const {
  std::vector<bool> excepted(table.columnCount());
  for (const std::string& name : except_.value_or(std::vector<std::string>{})) excepted[table.indexOf(name)] = true;
  std::vector<const Field*> fields;
  for (std::size_t i = 0; i < table.columnCount(); ++i) {
    const Field& field = table.fields()[i];
    const ColumnType type = field.cells.type();
    const bool wanted =
        types_ ? std::ranges::count(*types_, type) > 0 : takes_.types.has(type) && takes_.defaultTypes.has(type);
    const bool spared = takes_.target != TargetUse::likeAnyOther && isTarget(field, label);
    if (wanted && !spared && !excepted[i]) fields.push_back(&field);
  }
  if (takes_.byDefault == ByDefault::measures && !types_) std::erase_if(fields, isIdOrVerdict);
  if (takes_.byDefault == ByDefault::predictors && !types_) keepPredictors(fields);
  return fields;
}

void Selector::freeze(const Table& table, const std::optional<std::string>& label) {
  frozen_.clear();
  if (named_) {
    std::vector<bool> seen(table.columnCount());
    for (const std::string& name : *named_) {
      const std::size_t index = table.indexOf(name);
      if (takes_.target == TargetUse::never && isTarget(table.fields()[index], label)) {
        fail(Fault::badOption, "{} is the target, and using it here would leak it into the features. Leave it out.",
             inQuotes(name));
      }
      if (!seen[index]) frozen_.push_back(name);
      seen[index] = true;
    }
  } else if (types_ || except_ || takes_.byDefault == ByDefault::all || takes_.byDefault == ByDefault::measures ||
             takes_.byDefault == ByDefault::predictors) {
    for (const Field* field : candidates(table, label)) frozen_.push_back(field->name);
  }
}

void Selector::fields(Archive& archive) {
  if (!archive.loads()) {
    archive.transfer(named_);
    archive("type", types_);
    archive("except", except_);
    return;
  }
  const Json& json = archive.json();
  if (json.is_object()) {
    if (json.contains("type")) loadOneOrMany(json["type"], types_);
    if (json.contains("except")) loadOneOrMany(json["except"], except_);
  } else if (!json.is_null()) {
    loadOneOrMany(json, named_);
  }
}

}  // namespace tw
