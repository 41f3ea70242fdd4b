#include <array>
#include <compare>
#include <functional>

#include "csv/convert.hpp"
#include "formula/formula.hpp"
#include "formula/functions.hpp"
#include "table/categories.hpp"
#include "table/splice.hpp"

namespace tw {
namespace {

/// Below zero, zero or above zero, as the first cell is less than, equal to or greater than the second.
std::vector<double> orders(Arguments pair) {
  const auto sign = [](std::strong_ordering order) { return std::is_lt(order) ? -1 : std::is_gt(order) ? 1 : 0; };
  const Column& a = pair[0];
  const Column& b = pair[1];
  if (a.type() == ColumnType::text) {
    return numbersByRow(pair, [&](Row row) { return sign(a.label(row) <=> b.label(row)); });
  }
  if (a.type() == ColumnType::date && (a.dateKind() != DateKind::day || b.dateKind() != DateKind::day)) {
    // A date with no offset is compared with the other as that is written.
    const bool instants = a.dateKind() == DateKind::instant && b.dateKind() == DateKind::instant;
    const auto time = [&](Moment moment) { return instants ? moment.utcMicros() : moment.micros; };
    return numbersByRow(pair, [&](Row row) { return sign(time(a.moment(row)) <=> time(b.moment(row))); });
  }
  std::vector<double> differences = a.numbers();
  b.scan(0, b.size(), [&](std::size_t first, std::span<double> values) {
    for (std::size_t i = 0; i < values.size(); ++i) differences[first + i] -= values[i];
  });
  return differences;
}

template <class Holds>
Column compared(Arguments pair) {
  std::vector<double> values = orders(pair);
  for (double& value : values) value = isMissing(value) ? missing : Holds()(value, 0.0) ? 1 : 0;
  return booleansOf(std::move(values));
}

/// `decisive` on either side settles the result, even beside a missing cell, as in SQL.
template <int decisive>
Column connected(Arguments pair) {
  std::vector<double> values = pair[0].numbers();
  const std::vector<double> others = pair[1].numbers();
  for (std::size_t row = 0; row < values.size(); ++row) {
    if (values[row] != decisive && others[row] != 1 - decisive) values[row] = others[row];
  }
  return booleansOf(std::move(values));
}

template <auto operation>
Column tested(Arguments arguments) {
  std::vector<double> values = arguments[0].numbers();
  for (double& value : values) value = operation(value);
  return booleansOf(std::move(values));
}

Column among(Arguments arguments) {
  const Column& cells = arguments[0];
  std::vector<double> found = cells.numbers();
  for (double& value : found) value = isMissing(value) ? missing : 0;
  // A list of values may be long, so it is looked up in one pass. Dates of different kinds need comparing.
  std::vector<Literal> values;
  for (const Column& candidate : arguments.subspan(1)) {
    const bool constant = std::holds_alternative<Packed::Repeated>(candidate.storage().values.cells());
    if (constant && cells.size() > 0 && cells.type() != ColumnType::date) {
      values.push_back(Literal::of(candidate, 0));
      continue;
    }
    const std::vector<double> order = orders(std::array{cells, candidate});
    for (std::size_t row = 0; row < found.size(); ++row) found[row] = order[row] == 0 ? 1 : found[row];
  }
  const std::vector<std::int32_t> places = lookUp(cells, cellsOf(values, cells.type()).cells);
  for (std::size_t row = 0; row < found.size(); ++row) found[row] = places[row] >= 0 ? 1 : found[row];
  return booleansOf(std::move(found));
}

/// `column` with the cells of `other` at `rows`.
Column mixed(const Column& column, const std::vector<Row>& rows, const Column& other) {
  return patch(column, rows, other.take(rows));
}

Column chosen(Arguments arguments) {
  return erase(mixed(arguments[2], rowsWhereTrue(arguments[0]), arguments[1]), arguments[0].missingRows());
}

Column firstKnown(Arguments arguments) {
  Column result = arguments[0];
  for (const Column& other : arguments.subspan(1)) result = mixed(result, result.missingRows(), other);
  return result;
}

constexpr auto functions = std::to_array<Function>({
    {"==", "ss", compared<std::equal_to<>>},
    {"!=", "ss", compared<std::not_equal_to<>>},
    {"<", "ss", compared<std::less<>>},
    {"<=", "ss", compared<std::less_equal<>>},
    {">", "ss", compared<std::greater<>>},
    {">=", "ss", compared<std::greater_equal<>>},
    {"in", "ss+", among},
    {"and", "bb", connected<0>},
    {"or", "bb", connected<1>},
    {"not", "b", tested<[](double value) { return 1 - value; }>},
    {"isMissing", "a", tested<[](double value) { return isMissing(value) ? 1 : 0; }>},
    {"if", "bss", chosen},
    {"coalesce", "ss+", firstKnown},
});

}  // namespace

std::span<const Function> logicFunctions() { return functions; }

std::vector<Row> rowsWhereTrue(const Column& booleans) {
  std::vector<Row> rows;
  booleans.scan(0, booleans.size(), [&](std::size_t first, std::span<double> values) {
    for (std::size_t i = 0; i < values.size(); ++i) {
      if (values[i] == 1) rows.push_back(first + i);
    }
  });
  return rows;
}

}  // namespace tw
