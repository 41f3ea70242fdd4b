#include "csv/convert.hpp"

#include <fast_float/fast_float.h>

namespace tw {
namespace {

double parsed(std::string_view text, ColumnType type) {
  if (type == ColumnType::boolean && (text == "true" || text == "false")) return text == "true" ? 1 : 0;
  double value = missing;
  const auto [end, error] = fast_float::from_chars(text.data(), text.data() + text.size(), value);
  return error == std::errc() && end == text.data() + text.size() && std::isfinite(value) ? value : missing;
}

}  // namespace

Conversion convertLosslessly(const Column& column, ColumnType type) {
  if (column.type() == type) return {column, std::nullopt};
  if (type == ColumnType::text) {
    std::vector<std::optional<std::string>> texts(column.size());
    for (Row row = 0; row < texts.size(); ++row) {
      if (!column.isMissing(row)) texts[row] = column.text(row);
    }
    return {Column::ofTexts(texts), std::nullopt};
  }
  std::vector<double> values = column.numbers();
  std::optional<Row> misfit;
  for (Row row = 0; row < values.size(); ++row) {
    double& value = values[row];
    if (isMissing(value)) continue;
    if (column.type() == ColumnType::text) value = parsed(column.label(row), type);
    if (type == ColumnType::date || column.type() == ColumnType::date) value = missing;
    if (type == ColumnType::boolean && value != 0 && value != 1) value = missing;
    if (isMissing(value) && !misfit) misfit = row;
  }
  return {Column({.type = type, .values = Packed(std::move(values))}), misfit};
}

Conversion cellsOf(std::span<const Literal> values, ColumnType type) {
  std::vector<std::optional<std::string>> texts;
  for (const Literal& value : values) texts.push_back(value.isMissing() ? std::nullopt : std::optional(value.text()));
  return convertLosslessly(Column::ofTexts(texts), type);
}

}  // namespace tw
