#include "csv/convert.hpp"

#include <algorithm>

#include "csv/assemble.hpp"
#include "csv/kinds.hpp"
#include "csv/markers.hpp"

namespace tw {
namespace {

constexpr auto plainNumber = [](std::string_view text, WrittenNumber& number) {
  const std::optional<WrittenNumber> parsed = parseNumber(text);
  if (!parsed || parsed->likeCode || parsed->hasThousandsMarks) return Meaning::missing;
  number = *parsed;
  return Meaning::value;
};

constexpr auto plainBoolean = [](std::string_view text, bool& value) {
  const std::optional<bool> parsed = text == "0" || text == "1" ? text == "1" : parseBoolean(text);
  value = parsed.value_or(false);
  return parsed ? Meaning::value : Meaning::missing;
};

Column datesOf(Strips strips) {
  std::optional<bool> zoned;
  return *dateColumn(strips, [&](std::string_view text, WrittenDate& date) {
    const std::optional<WrittenDate> parsed = parseDate(text);
    if (!parsed || parsed->lacksCentury) return Meaning::missing;
    if (!zoned) zoned = parsed->kind == DateKind::instant;
    date = *parsed;
    return *zoned == (date.kind == DateKind::instant) ? Meaning::value : Meaning::missing;
  });
}

Column converted(const Column& column, ColumnType type) {
  if (column.type() == ColumnType::boolean && type == ColumnType::number) return Column::ofNumbers(column.numbers());
  if (column.type() == ColumnType::number && type == ColumnType::boolean) {
    std::vector<double> values = column.numbers();
    std::ranges::replace_if(values, [](double value) { return value != 0 && value != 1; }, missing);
    return Column({.type = type, .values = Packed(std::move(values))});
  }
  const Strip strip = stripOf(column);
  const Strips strips(&strip, 1);
  if (type == ColumnType::text) return textColumn(strips, [](std::string_view) { return false; });
  if (type == ColumnType::date) return datesOf(strips);
  return type == ColumnType::number ? *numberColumn(strips, DecimalMark::point, plainNumber)
                                    : *booleanColumn(strips, plainBoolean);
}

}  // namespace

Conversion convertLosslessly(const Column& column, ColumnType type) {
  if (column.type() == type) return {column, std::nullopt};
  Conversion conversion{converted(column, type), std::nullopt};
  if (conversion.cells.missingCount() == column.missingCount()) return conversion;
  for (const Row row : conversion.cells.missingRows()) {
    if (column.isMissing(row) || column.text(row).empty()) continue;
    const bool isWords = kindOf(column.text(row)) == CellKind::text;
    if (isWords || !conversion.misfit) conversion.misfit = row;
    if (isWords) break;
  }
  return conversion;
}

Conversion cellsOf(std::span<const Literal> values, ColumnType type) {
  std::vector<double> numbers;
  for (const Literal& value : values) {
    if (const double* number = std::get_if<double>(&value.value)) numbers.push_back(*number);
    if (value.isMissing()) numbers.push_back(missing);
  }
  if (numbers.size() == values.size()) return convertLosslessly(Column::ofNumbers(std::move(numbers)), type);
  std::vector<std::optional<std::string>> texts;
  for (const Literal& value : values) texts.push_back(value.isMissing() ? std::nullopt : std::optional(value.text()));
  return convertLosslessly(Column::ofTexts(texts), type);
}

}  // namespace tw
