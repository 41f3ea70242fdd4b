#include "table/distinct.hpp"

#include <algorithm>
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
  return expandDistinct(column, [&](const Column& cells) { return std::vector{change(cells)}; }).front();
}

std::vector<Column> expandDistinct(const Column& column, FunctionRef<std::vector<Column>(const Column&)> expand) {
  const bool seldomRepeats = column.type() == ColumnType::text && column.labels().size() > column.size() / 2;
  if (column.size() < 2 || seldomRepeats) return expand(column);
  Categories categories = categorize(column, CategoryOrder::firstSeen);
  if (column.missingCount() > 0) {
    std::ranges::replace(categories.codes, -1, static_cast<std::int32_t>(categories.values.size()));
    categories.values = concat(categories.values, Column::allMissing(column.type(), 1));
  }
  std::vector<Column> results = expand(categories.values);
  for (Column& result : results) result = spread(result, categories.codes);
  return results;
}

}  // namespace tw
