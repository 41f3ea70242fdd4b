// A table's facts and cells, on their way out.
#include <algorithm>

#include "base/limits.hpp"
#include "base/parallel.hpp"
#include "call.hpp"
#include "stats/profile.hpp"

namespace tw {
namespace {

struct ColumnFacts {
  std::string name;
  ColumnType type;
  std::size_t missing;

  void fields(Archive& archive) {
    archive("name", name);
    archive("type", type);
    archive("missing", missing);
  }
};

/// See wasm/src/packed.ts.
struct PackedColumn {
  std::string name;
  ColumnType type = ColumnType::number;
  std::optional<DateKind> dateKind = {};
  std::optional<Reference> numbers = {};
  std::optional<Reference> micros = {};
  std::optional<Reference> codes = {};
  std::optional<Reference> labelBytes = {};
  std::optional<Reference> labelEnds = {};

  void fields(Archive& archive) {
    archive("name", name);
    archive("type", type);
    archive("dateKind", dateKind);
    archive("numbers", numbers);
    archive("micros", micros);
    archive("codes", codes);
    archive("labelBytes", labelBytes);
    archive("labelEnds", labelEnds);
  }
};

/// The cells as text, with only the labels that they use.
void packTexts(Call& call, const Column& column, PackedColumn& packed) {
  const bool isText = column.type() == ColumnType::text;
  std::vector<std::int32_t> codes = isText ? column.codes() : std::vector<std::int32_t>(column.size(), -1);
  std::vector<std::int32_t> recoded(isText ? column.labels().size() : 0, -1);
  Dictionary used;
  for (Row row = 0; row < codes.size(); ++row) {
    std::int32_t& code = codes[row];
    if (!isText && !column.isMissing(row)) code = used.add(column.text(row));
    if (!isText || code < 0) continue;
    if (recoded[code] < 0) recoded[code] = used.add(column.labels()[code]);
    code = recoded[code];
  }
  std::vector<std::int32_t> ends{0};
  for (std::size_t code = 0; code < used.labels().size(); ++code) {
    ends.push_back(ends.back() + static_cast<std::int32_t>(used.labels()[code].size()));
  }
  packed.codes = call.output(std::move(codes));
  packed.labelBytes = call.output(std::string(used.labels().joined()));
  packed.labelEnds = call.output(std::move(ends));
}

std::vector<std::int64_t> utcMicros(const Column& column) {
  std::vector<std::int64_t> micros(column.size());
  for (Row row = 0; row < micros.size(); ++row)
    micros[row] = column.isMissing(row) ? 0 : column.moment(row).utcMicros();
  return micros;
}

void pack(Call& call) {
  const Field& field = call.table().field(call.get<std::string>("column"));
  const Column& column = field.cells;
  const bool isDate = column.type() == ColumnType::date;
  PackedColumn packed{.name = field.name, .type = column.type()};
  if (column.type() == ColumnType::text || (isDate && call.get("datesAsText", false))) {
    packTexts(call, column, packed);
  } else {
    packed.numbers = call.output(column.numbers());
    if (isDate) packed.dateKind = column.dateKind();
    if (isDate) packed.micros = call.output(utcMicros(column));
  }
  call.reply(packed);
}

const Column& numeric(const Field& field) {
  if (field.cells.type() == ColumnType::text) {
    fail(Fault::wrongType, "Column {} is text, not numbers. Encode it or cast it first, or leave it out.",
         inQuotes(field.name));
  }
  return field.cells;
}

template <class Number>
std::vector<Number> rowMajor(const Table& table, std::span<const std::string> names) {
  std::vector<Column> columns;
  columns.reserve(names.size());
  for (const std::string& name : names) columns.push_back(numeric(table.field(name)));
  limits::requireMemory(static_cast<double>(table.rowCount()) * static_cast<double>(columns.size() * sizeof(Number)),
                        "the matrix", "Ask for fewer columns or rows, or for 'float32'.");
  std::vector<Number> cells(table.rowCount() * columns.size());
  constexpr std::size_t rowsInCache = 1024;
  parallelFor(table.rowCount(), rowsInCache, [&](std::size_t begin, std::size_t end) {
    for (std::size_t column = 0; column < columns.size(); ++column) {
      columns[column].scan(begin, end, [&](std::size_t row, std::span<double> values) {
        for (const double value : values) cells[row++ * columns.size() + column] = static_cast<Number>(value);
      });
    }
  });
  return cells;
}

enum class Precision : std::uint8_t { float64, float32 };

constexpr auto namesOf(Precision) { return std::to_array<std::string_view>({"float64", "float32"}); }

void matrix(Call& call) {
  const Table& table = call.table();
  const auto names = call.get("columns", table.names());
  const bool isNarrow = call.get("type", Precision::float64) == Precision::float32;
  call.reply("data",
             isNarrow ? call.output(rowMajor<float>(table, names)) : call.output(rowMajor<double>(table, names)));
  call.reply("shape", std::vector{table.rowCount(), names.size()});
  call.reply("columns", names);
}

void columns(Call& call) {
  std::vector<ColumnFacts> facts;
  for (const Field& field : call.table().fields()) {
    facts.push_back({field.name, field.cells.type(), field.cells.missingCount()});
  }
  call.reply(facts);
}

void origin(Call& call) {
  const Source& source = call.table().lineage().source();
  call.replyParsed("source", source.reading);
  call.reply("notices", source.notices);
  if (const Field* target = call.table().target()) call.reply("target", target->name);
}

void sourceRows(Call& call) {
  const Lineage& lineage = call.table().lineage();
  std::vector<double> rows(lineage.rowCount(), missing);
  for (Row row = 0; row < rows.size(); ++row) {
    if (const auto source = lineage.sourceRow(row)) rows[row] = *source;
  }
  call.reply(call.output(std::move(rows)));
}

void numbers(Call& call) {
  call.reply(call.output(numeric(call.table().field(call.get<std::string>("column"))).numbers()));
}

void profile(Call& call) {
  const Table& table = call.table();
  std::vector<Field> chosen;
  for (const std::string& name : call.get("columns", table.names())) chosen.push_back(table.field(name));
  call.reply(profileOf(table.withFields(std::move(chosen))));
}

const Operations operations{
    {"table.rowCount", {"table"}, [](Call& call) { call.reply(call.table().rowCount()); }},
    {"table.columns", {"table"}, columns},
    {"table.origin", {"table"}, origin},
    {"table.sourceRows", {"table"}, sourceRows},
    {"table.numbers", {"table", "column"}, numbers},
    {"table.pack", {"table", "column", "datesAsText"}, pack},
    {"table.profile", {"table", "columns"}, profile},
    {"table.matrix", {"table", "columns", "type"}, matrix},
};

}  // namespace
}  // namespace tw
