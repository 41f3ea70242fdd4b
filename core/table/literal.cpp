#include "table/literal.hpp"

#include "base/archive.hpp"
#include "base/json_value.hpp"
#include "table/spelling.hpp"

namespace tw {

Literal Literal::of(const Column& column, Row row) {
  if (column.isMissing(row)) return {};
  if (column.type() == ColumnType::number) return {column.number(row)};
  if (column.type() == ColumnType::boolean) return {column.number(row) != 0};
  return {column.text(row)};
}

std::string Literal::text() const {
  if (const auto* flag = std::get_if<bool>(&value)) return *flag ? "true" : "false";
  if (const auto* number = std::get_if<double>(&value)) {
    std::array<char, longestSpelling> buffer{};
    return {buffer.data(), spellShortest(buffer.data(), *number)};
  }
  return isMissing() ? std::string() : std::get<std::string>(value);
}

void Literal::fields(Archive& archive) {
  if (archive.loads()) {
    const Json& json = archive.json();
    archive.require(json.is_primitive(), "a number, text, true, false or null");
    value = {};
    if (json.is_number()) value = 0.0;
    if (json.is_boolean()) value = false;
    if (json.is_string()) value = std::string();
  }
  if (auto* number = std::get_if<double>(&value)) archive.transfer(*number);
  if (auto* flag = std::get_if<bool>(&value)) archive.transfer(*flag);
  if (auto* text = std::get_if<std::string>(&value)) archive.transfer(*text);
}

}  // namespace tw
