#include "table/distinct.hpp"

#include "base/error.hpp"
#include "base/limits.hpp"
#include "table/categories.hpp"
#include "table/splice.hpp"

namespace tw {
namespace {

/// A column like `column`, each of whose planes is what `make` gives for the values that it shows.
Column withPlanes(const Column& column, FunctionRef<Packed(const std::vector<double>&, int)> make) {
  const auto remade = [&](const Packed& plane) {
    if (plane.size() == 0 && &plane != &column.storage().values) return Packed();
    std::vector<double> values(column.size());
    plane.read(column.selection(), 0, values);
    return make(values, plane.scale());
  };
  const Storage& storage = column.storage();
  return Column({.type = storage.type,
                 .values = remade(storage.values),
                 .detail = remade(storage.detail),
                 .offsets = remade(storage.offsets),
                 .labels = storage.labels,
                 .dateKind = storage.dateKind});
}

}  // namespace

Column spread(const Column& values, std::span<const std::int32_t> codes) {
  return withPlanes(values, [&](const std::vector<double>& plane, int scale) {
    std::vector<double> cells(codes.size());
    for (std::size_t row = 0; row < cells.size(); ++row) cells[row] = codes[row] < 0 ? missing : plane[codes[row]];
    return Packed(std::move(cells), scale);
  });
}

Column repeated(const Column& cell, std::size_t count) {
  return withPlanes(cell, [&](const std::vector<double>& plane, int) { return Packed::repeated(plane[0], count); });
}

Column mapDistinct(const Column& column, FunctionRef<Column(const Column&)> change) {
  if (column.size() < 2) return change(column);
  Categories categories = categorize(column, CategoryOrder::firstSeen);
  if (column.missingCount() > 0) {
    const auto gap = static_cast<std::int32_t>(categories.values.size());
    for (std::int32_t& code : categories.codes) code = code < 0 ? gap : code;
    categories.values = concat(categories.values, Column::allMissing(column.type(), 1));
  }
  return spread(change(categories.values), categories.codes);
}

std::vector<std::string> textsOf(const Column& column) {
  std::vector<std::string> texts(column.size());
  for (Row row = 0; row < texts.size(); ++row) texts[row] = column.text(row);
  return texts;
}

Column asText(const Column& column) {
  if (column.type() == ColumnType::text) return column;
  TextBuilder texts;
  for (Row row = 0; row < column.size(); ++row) {
    column.isMissing(row) ? texts.add(std::nullopt) : texts.add(column.text(row));
  }
  return std::move(texts).finish();
}

void TextBuilder::add(std::optional<std::string_view> text) {
  if (text) {
    // Growing a string needs room for the old bytes and for twice as many.
    limits::requireMemory(3.0 * static_cast<double>(dictionary_.labels().bytes() + text->size()), "the new text",
                          "Use fewer rows or shorter text.");
  }
  codes_.push_back(text ? dictionary_.add(*text) : -1);
}

Column TextBuilder::finish() && {
  return Column::ofCodes(std::move(codes_), std::make_shared<const Labels>(std::move(dictionary_).finish()));
}

void TextBuilder::requireRoomFor(double bytes) {
  if (bytes <= limits::cellBytes) return;
  fail(Fault::tooLarge, "a cell would hold {} of text, and the limit is {}.", byteSize(bytes),
       byteSize(limits::cellBytes));
}

}  // namespace tw
