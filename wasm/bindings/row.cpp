// One row through a recipe, laid out as wasm/src/row.ts describes.
#include "call.hpp"
#include "recipe/recipe.hpp"

namespace tw {
namespace {

constexpr std::size_t numbersPerCell = 3;

Table unpack(std::span<const double> cells, std::span<const char> bytes) {
  const auto take = [&](double length) {
    const auto text = bytes.first(static_cast<std::size_t>(length));
    bytes = bytes.subspan(text.size());
    return std::string(text.data(), text.size());
  };
  std::vector<Field> fields;
  fields.reserve(cells.size() / numbersPerCell);
  for (; !cells.empty(); cells = cells.subspan(numbersPerCell)) {
    std::string name = take(cells[0]);
    Storage cell{.type = static_cast<ColumnType>(cells[1])};
    const bool isText = cell.type == ColumnType::text;
    cell.values = Packed::repeated(isText ? 0 : cells[2], 1);
    if (isText) {
      cell.labels =
          std::make_shared<const Labels>(take(cells[2]), std::vector{0U, static_cast<std::uint32_t>(cells[2])}, true);
    }
    fields.push_back({.name = std::move(name), .cells = Column(std::move(cell))});
  }
  return Table::ofSource(std::move(fields), {.rowCount = 1});
}

void applyRow(Call& call) {
  const Table given = unpack(call.input<double>("cells"), call.input<char>("bytes"));
  const Table row = apply(call.resource<Recipe>("recipe", "recipe"), given, true).table;
  std::vector<double> cells;
  std::string bytes;
  const auto add = [&](std::string_view text) {
    bytes += text;
    return static_cast<double>(text.size());
  };
  for (const Field& field : row.fields()) {
    const ColumnType kind = field.cells.type() == ColumnType::date ? ColumnType::text : field.cells.type();
    cells.push_back(add(field.name));
    cells.push_back(static_cast<double>(kind));
    cells.push_back(kind == ColumnType::text && !field.cells.isMissing(0) ? add(field.cells.text(0))
                                                                          : field.cells.number(0));
  }
  call.reply("cells", call.output(std::move(cells)));
  call.reply("bytes", call.output(std::move(bytes)));
}

const Operations operations{{"recipe.applyRow", {"recipe", "cells", "bytes"}, applyRow}};

}  // namespace
}  // namespace tw
