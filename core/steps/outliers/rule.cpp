#include "steps/outliers/rule.hpp"

#include <algorithm>

#include "base/parallel.hpp"
#include "stats/bounds.hpp"
#include "stats/whole.hpp"
#include "steps/flags.hpp"
#include "table/splice.hpp"

namespace tw {
namespace {

std::size_t knownCount(const Column& cells) { return cells.size() - cells.missingCount(); }

/// `groups` is empty where there are none. A row in no group is held to the whole column's fences.
Strays findStrays(const Column& cells, const std::vector<Fences>& fences, const std::vector<std::int32_t>& groups) {
  const auto fencesAt = [&](std::size_t row) { return fences[groups.empty() ? 0 : groups[row] + 1]; };
  Strays strays;
  strays.rows = rowsOutside(cells, std::ranges::max(fences, {}, &Fences::low).low,
                            std::ranges::min(fences, {}, &Fences::high).high);
  if (!groups.empty()) std::erase_if(strays.rows, [&](Row row) { return !fencesAt(row).exclude(cells.number(row)); });
  strays.fences.resize(strays.rows.size());
  std::ranges::transform(strays.rows, strays.fences.begin(), fencesAt);
  return strays;
}

}  // namespace

double Fences::excess(double value) const {
  const double fence = value < low ? low : high;
  const double unit = std::isfinite(high - low) && low < high ? high - low : std::max(std::abs(fence), 1.0);
  return std::clamp(std::abs(value - fence) / unit, leastExcess, 1 / leastExcess);
}

std::string Fences::beyond() const {
  if (std::isinf(low)) return std::isinf(high) ? "as outliers" : say("above {}", rounded(high));
  return std::isinf(high) ? say("below {}", rounded(low)) : say("outside {} to {}", rounded(low), rounded(high));
}

void Fences::fields(Archive& archive) {
  archive("low", low);
  archive("high", high);
  archive.require(low <= high, "its fences in order");
}

void Rule::options(Options& option) {
  ownOptions(option);
  option("action", action_, "Flag each outlier, drop its row, cap it at the fence, or make it missing for an imputer.");
  option("side", side_, "Whether high values count as outliers, or low ones, or both.");
  option("by", by_, "Judge each group of these columns apart. A new group is judged as the whole column is.");
}

void Rule::state(Archive& archive) {
  archive("groups", groups_);
  archive("fences", fences_);
  archive("flags", flagNames_);
  const auto coversGroups = [&](const std::vector<Fences>& fences) { return fences.size() == groups_.size() + 1; };
  archive.require(fences_.size() == columns.size() && std::ranges::all_of(fences_, coversGroups),
                  "fences for each column and group");
  archive.require(flagNames_.size() == (action_ == Action::flag ? columns.size() : 0), "a name for each flag");
}

std::optional<Fences> Rule::sidedFences(const Column& cells) const {
  if (learnsFences() && hasTwoValuesAtMost(cells)) return std::nullopt;
  std::optional<Fences> fences = fencesOf(cells);
  if (fences && side_ == Side::upper) fences->low = Fences().low;
  if (fences && side_ == Side::lower) fences->high = Fences().high;
  return fences;
}

std::vector<Fences> Rule::learnColumn(const Field& field, const Groups& groups, Run& run) const {
  const std::optional<Fences> whole = sidedFences(field.cells);
  std::vector<Fences> fences{whole.value_or(Fences())};
  std::size_t smallest = knownCount(field.cells);
  std::size_t unjudged = 0;
  for (std::size_t group = 0; group < groups.size(); ++group) {
    const Column cells = field.cells.take(std::vector<Row>(groups[group].begin(), groups[group].end()));
    const std::optional<Fences> own = sidedFences(cells);
    fences.push_back(own.value_or(Fences()));
    if (own) smallest = std::min(smallest, knownCount(cells));
    if (!own) ++unjudged;
  }
  if (!whole && unjudged == groups.size()) {
    run.notice("no_spread", field.name, "{} was left alone: {}.", field.name,
               !hasTwoValuesAtMost(field.cells) ? "most of its values are equal, so it has no spread to judge by"
                                                : "it has no more than two different values");
    return fences;
  }
  if (unjudged > 0) {
    run.notice("no_spread", field.name, "{} was left alone in {} with no spread or no more than two values.",
               field.name, counted(unjudged, "group"));
  }
  warn(field.name, smallest, run);
  return fences;
}

void Rule::learn(const Table& table, Run& run) {
  const std::vector<Column> keys = table.columns(by_.names());
  if (learnsFences()) groups_ = GroupKeys(keys);
  const Groups groups(groups_.size() == 0 ? std::vector<std::int32_t>() : groups_.match(keys, table.rowCount()),
                      groups_.size());
  FreshNames names(table);
  for (const std::string& name : columns) {
    fences_.push_back(learnColumn(table.field(name), groups, run));
    if (action_ == Action::flag) flagNames_.push_back(names.claim(name + "_outlier"));
  }
}

std::vector<Strays> Rule::straysOf(const Table& table) const {
  std::vector<std::int32_t> groups;
  if (groups_.size() > 0) groups = groups_.match(table.columns(by_.names()), table.rowCount());
  std::vector<Strays> strays(columns.size());
  for (std::size_t c = 0; c < columns.size(); ++c) strays[c] = findStrays(table[columns[c]], fences_[c], groups);
  return strays;
}

Column Rule::capped(const Column& cells, const Strays& strays) const {
  std::vector<double> values = cells.take(strays.rows).numbers();
  for (std::size_t i = 0; i < values.size(); ++i) {
    const Fences ends = caps(strays.fences[i]);
    values[i] = values[i] < strays.fences[i].low ? ends.low : ends.high;
  }
  return patch(cells, strays.rows, Column::ofNumbers(std::move(values)));
}

/// "3 values of Fare outside -26.7 to 65.6".
std::string Rule::describe(const std::vector<Strays>& strays) const {
  std::size_t count = 0;
  std::vector<std::string> names;
  for (std::size_t c = 0; c < columns.size(); ++c) {
    count += strays[c].rows.size();
    if (!strays[c].rows.empty()) names.push_back(columns[c]);
  }
  const std::string subject = listed(names.empty() ? columns.names() : names);
  if (groups_.size() > 0)
    return say("{} of {} within each {}", counted(count, "outlier"), subject, listed(by_.names()));
  if (columns.size() > 1) return say("{} of {}", counted(count, "outlier"), subject);
  return say("{} of {} {}", counted(count, "value"), subject, fences_.front().front().beyond());
}

Table Rule::dropRows(const Table& table, const std::vector<Strays>& strays, Run& run) const {
  std::vector<bool> dropped(table.rowCount());
  for (const Strays& column : strays) {
    for (const Row row : column.rows) dropped[row] = true;
  }
  std::vector<Row> kept = rowRange(0, table.rowCount());
  std::erase_if(kept, [&](Row row) { return dropped[row]; });
  const Table result = run.keepOnly(table, std::move(kept));
  run.summarise("Removed {}, for {}.", counted(table.rowCount() - result.rowCount(), "row"), describe(strays));
  return result;
}

Table Rule::apply(const Table& table, Run& run) const {
  if (columns.empty()) {
    run.summarise("Found no columns of numbers to judge.");
    return table;
  }
  const std::vector<Strays> strays = straysOf(table);
  if (action_ == Action::drop) return dropRows(table, strays, run);
  const std::vector<Column> made = parallelMap(columns.size(), [&](std::size_t c) {
    const Column& cells = table[columns[c]];
    if (action_ == Action::flag) return flagsAt(strays[c].rows, cells.size());
    return action_ == Action::cap ? capped(cells, strays[c]) : erase(cells, strays[c].rows);
  });
  TableEdit edit(table);
  for (std::size_t c = 0; c < columns.size(); ++c) {
    if (changesCells()) {
      edit.set(columns[c], made[c]);
      run.changed(strays[c].rows.size());
    } else {
      edit.insertAfter(columns[c], table.field(columns[c]).child(flagNames_[c], made[c], Role::verdict));
    }
  }
  const std::string_view verb = action_ == Action::flag ? "Flagged" : action_ == Action::cap ? "Capped" : "Emptied";
  run.summarise("{} {}.", verb, describe(strays));
  return std::move(edit).finish();
}

}  // namespace tw
