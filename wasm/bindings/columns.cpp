// A table from the columns of wasm/src/incoming.ts.
#include <algorithm>
#include <cmath>

#include "base/json_value.hpp"
#include "call.hpp"
#include "csv/convert.hpp"
#include "table/texts.hpp"

namespace tw {
namespace {

template <class T>
T member(const Json& column, std::string_view name) {
  T value{};
  Archive::loading(column)(name, value);
  return value;
}

Column numbers(std::span<const double> values, std::string_view name) {
  const auto infinite = std::ranges::find_if(values, [](double value) { return std::isinf(value); });
  if (infinite != values.end()) {
    fail(Fault::badInput, "Column {} holds an infinity at index {}. Use null for a missing cell.", inQuotes(name),
         infinite - values.begin());
  }
  return Column::ofNumbers(std::vector(values.begin(), values.end()));
}

Column booleans(std::span<const double> values) {
  std::vector<std::int8_t> flags(values.size());
  std::ranges::transform(values, flags.begin(), [](double value) {
    return isMissing(value) ? missingInteger<std::int8_t> : static_cast<std::int8_t>(value);
  });
  return Column::ofBooleans(std::move(flags));
}

Column dates(std::span<const std::int64_t> micros, DateKind kind, std::string_view name) {
  const std::int64_t first = Moment::at({.year = 0}).micros;
  const std::int64_t end = Moment::at({.year = 9999, .month = 12, .day = 31}).micros + microsPerDay;
  std::vector<std::optional<Moment>> moments(micros.size());
  for (std::size_t row = 0; row < micros.size(); ++row) {
    if (micros[row] == missingInteger<std::int64_t>) continue;
    if (micros[row] < first || micros[row] >= end) {
      fail(Fault::badInput, "Column {} holds a date outside the years 0 to 9999 at index {}.", inQuotes(name), row);
    }
    moments[row] = Moment{.micros = micros[row]};
  }
  return Column::ofMoments(moments, kind);
}

Column texts(std::span<const char> bytes, std::span<const std::int32_t> lengths) {
  Dictionary dictionary;
  std::vector<std::int32_t> codes(lengths.size(), -1);
  const char* next = bytes.data();
  for (std::size_t row = 0; row < codes.size(); ++row) {
    if (lengths[row] < 0) continue;
    TextBuilder::requireRoomFor(lengths[row]);
    codes[row] = dictionary.add({next, static_cast<std::size_t>(lengths[row])});
    next += lengths[row];
  }
  return Column::ofCodes(std::move(codes), std::make_shared<const Labels>(std::move(dictionary).finish()));
}

Column cellsOf(const Call& call, const Json& column, std::string_view name) {
  const auto type = member<ColumnType>(column, "type");
  if (type == ColumnType::text) {
    return texts(call.inputAt<char>(column.at("bytes")), call.inputAt<std::int32_t>(column.at("lengths")));
  }
  if (type == ColumnType::date) {
    return dates(call.inputAt<std::int64_t>(column.at("micros")), member<DateKind>(column, "dateKind"), name);
  }
  const auto values = call.inputAt<double>(column.at("numbers"));
  return type == ColumnType::boolean ? booleans(values) : numbers(values, name);
}

void make(Call& call) {
  std::vector<Field> fields;
  for (const Json& column : call.json("columns")) {
    const auto name = member<std::string>(column, "name");
    fields.push_back({.name = name, .cells = cellsOf(call, column, name)});
  }
  const Table table(fields);
  for (const auto& [name, type] : call.get<std::map<std::string, ColumnType>>("types", {})) {
    const auto [cells, misfit] = convertLosslessly(table[name], type);
    if (misfit) {
      fail(Fault::wrongType, "Column {} holds {} at index {}, which is not of the type {}. Use the step columns.cast.",
           inQuotes(name), inQuotes(table[name].text(*misfit)), *misfit, nameOf(type));
    }
    fields[table.indexOf(name)].cells = cells;
  }
  call.reply(call.keep(Table(fields)));
}

const Operations operations{{"table.make", {"columns", "types"}, make}};

}  // namespace
}  // namespace tw
