#include "views/filter.hpp"

#include <algorithm>
#include <cmath>

#include "base/archive.hpp"
#include "base/error.hpp"
#include "csv/convert.hpp"
#include "formula/quote.hpp"
#include "table/spelling.hpp"

namespace tw {
namespace {

std::string joined(std::span<const std::string> parts, std::string_view between) {
  std::string text;
  for (const std::string& part : parts) text.append(text.empty() ? "" : between).append(part);
  return text;
}

/// A bound that falls between two dates of the column's kind moves to the one that leaves the result the same.
Literal dateBound(double milliseconds, DateKind kind, bool roundsUp) {
  const auto unit = static_cast<double>(kind == DateKind::day ? microsPerDay : 1);
  const auto first = static_cast<double>(Moment::at({.year = 0}).micros);
  const auto last = static_cast<double>(Moment::at({.year = 9999, .month = 12, .day = 31}).micros);
  const double units = std::clamp(milliseconds * 1000, first, last) / unit;
  const auto micros =
      static_cast<std::int64_t>(roundsUp ? std::ceil(units) : std::floor(units)) * static_cast<std::int64_t>(unit);
  std::array<char, longestSpelling> buffer{};
  return {std::string(buffer.data(), spellMoment(buffer.data(), {.micros = micros}, kind))};
}

std::string valuesCondition(const std::string& name, std::span<const Literal> values, ColumnType type) {
  const Column cells = cellsOf(values, type).cells;
  std::vector<std::string> known;
  for (Row row = 0; row < cells.size(); ++row) {
    if (!cells.isMissing(row)) known.push_back(formulaValue(Literal::of(cells, row)));
  }
  std::string isMissing = say("isMissing({})", name);
  if (known.empty()) return values.empty() ? "false" : isMissing;
  std::string isKnown =
      known.size() == 1 ? say("{} == {}", name, known.front()) : say("{} in ({})", name, joined(known, ", "));
  return known.size() < values.size() ? say("({} or {})", isMissing, isKnown) : isKnown;
}

void addConditions(const Filter& filter, const Column& cells, std::vector<std::string>& conditions) {
  const std::string name = formulaName(filter.column);
  if (filter.values) conditions.push_back(valuesCondition(name, *filter.values, cells.type()));
  const auto addBound = [&](std::optional<double> bound, std::string_view comparison, bool roundsUp) {
    if (!bound) return;
    const Literal value =
        cells.type() == ColumnType::date ? dateBound(*bound, cells.dateKind(), roundsUp) : Literal{*bound};
    conditions.push_back(say("{} {} {}", name, comparison, formulaValue(value)));
  };
  addBound(filter.min, ">=", true);
  addBound(filter.above, ">", false);
  addBound(filter.max, "<=", false);
  addBound(filter.below, "<", true);
}

}  // namespace

bool Filter::fits(const Table& table) const {
  if (!table.find(column)) return false;
  const ColumnType type = table[column].type();
  if ((min || max || above || below) && type != ColumnType::number && type != ColumnType::date) return false;
  return !values || !cellsOf(*values, type).misfit;
}

void Filter::fields(Archive& archive) {
  archive("column", column);
  archive("values", values);
  archive("min", min);
  archive("max", max);
  archive("above", above);
  archive("below", below);
}

std::string formulaOf(std::span<const Filter> filters, const Table& table) {
  std::vector<std::string> conditions;
  for (const Filter& filter : filters) {
    const Column& cells = table[filter.column];
    if (!filter.fits(table)) {
      fail(Fault::wrongType, "The filter on {} does not fit its type, which is {}. Remove the filter.",
           inQuotes(filter.column), nameOf(cells.type()));
    }
    addConditions(filter, cells, conditions);
  }
  return conditions.empty() ? "true" : joined(conditions, " and ");
}

}  // namespace tw
