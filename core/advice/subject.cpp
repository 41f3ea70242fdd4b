#include "advice/subject.hpp"

#include <algorithm>
#include <functional>
#include <numeric>

#include "base/characters.hpp"
#include "base/random.hpp"
#include "stats/kinds.hpp"
#include "table/categories.hpp"

namespace tw {
namespace {

constexpr std::size_t surveyedRows = 20'000;

/// Text with more labels than this is ids or prose, in which spellings are not looked for.
constexpr std::size_t mostLabels = 200'000;

/// Fewer cells than this may all differ by chance.
constexpr std::size_t fewCells = 20;

/// The share of a text column's first labels of which `holds` is true.
double shareOfLabels(const Column& labels, FunctionRef<bool(std::string_view)> holds) {
  const std::size_t count = std::min<std::size_t>(labels.size(), 200);
  double found = 0;
  for (Row row = 0; row < count; ++row) found += holds(labels.label(row)) ? 1 : 0;
  return found / static_cast<double>(std::max<std::size_t>(count, 1));
}

bool isCode(std::string_view label) {
  return std::ranges::any_of(label, isDigit) && label.find_first_of(" :/.,") == std::string_view::npos;
}

}  // namespace

std::vector<Row> sampleOfRows(std::size_t rowCount, std::size_t most) {
  if (rowCount <= most) return rowRange(0, rowCount);
  // One from each stretch, since a fixed stride could fall in step with a pattern in the rows.
  Random random(0);
  std::vector<Row> rows(most);
  const auto start = [&](std::uint64_t stretch) { return static_cast<Row>(stretch * rowCount / most); };
  for (std::size_t i = 0; i < most; ++i) rows[i] = start(i) + random.below(start(i + 1) - start(i));
  return rows;
}

Subject::Subject(const Field& field) : name(field.name), isTarget(field.role == Role::target) { become(field.cells); }

void Subject::become(Column other) {
  cells = std::move(other);
  gaps = cells.missingCount();
  const bool text = type() == ColumnType::text;
  if (!text) moments = momentsOf(cells);
  const bool whole = known() <= surveyedRows || (text && std::min(known(), cells.labels().size()) <= mostLabels);
  Categories categories =
      categorize(whole ? cells : cells.take(sampleOfRows(cells.size(), surveyedRows)), CategoryOrder::firstSeen);
  values = std::move(categories.values);
  counts = std::move(categories.counts);
  surveyed = std::reduce(counts.begin(), counts.end());
}

bool Subject::hasOneValue() const {
  return counts.size() == 1 && (type() == ColumnType::text ? !isSampled() : moments.min == moments.max);
}

bool Subject::hasTwoValuesAtMost() const {
  if (counts.size() > 2 || type() == ColumnType::text) return counts.size() <= 2;
  return std::ranges::all_of(values.numbers(),
                             [&](double value) { return value == moments.min || value == moments.max; });
}

bool Subject::isProse() const {
  return type() == ColumnType::text && !repeats() &&
         shareOfLabels(values, [](std::string_view label) { return std::ranges::count(label, ' ') >= 4; }) > 0.6;
}

bool Subject::isId(bool forModel) const {
  if (isTarget || surveyed < 3 || (type() != ColumnType::text && type() != ColumnType::number)) return false;
  const bool unique = counts.size() * 100 >= surveyed * 98;
  if (isNamedAsId({name, cells})) return unique || forModel;
  if (type() == ColumnType::number) return isUnnamed() && countsRows(cells);
  if (!unique || surveyed < fewCells || isProse()) return false;
  return forModel || shareOfLabels(values, std::ref(isCode)) == 1;
}

bool Subject::isUnnamed() const {
  const std::string_view stem = std::string_view(name).substr(0, name.find_last_not_of("0123456789") + 1);
  return name.empty() || (stem != name && (stem == "column_" || stem == "column" || stem == "Unnamed: "));
}

}  // namespace tw
