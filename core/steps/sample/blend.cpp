#include "steps/sample/blend.hpp"

#include <cmath>

#include "base/parallel.hpp"
#include "stats/kinds.hpp"
#include "stats/whole.hpp"
#include "table/splice.hpp"

namespace tw {
namespace {

bool isAmount(const Field& field, std::string_view label) {
  return field.cells.type() == ColumnType::number && field.encodes.empty() && field.name != label &&
         !hasTwoValuesAtMost(field.cells) && !isNamedAsId(field);
}

Column interpolate(const Column& cells, const Blends& blends) {
  const std::vector<double> known = cells.numbers();
  const bool whole = isWhole(cells);
  std::vector<double> made(blends.shares.size());
  for (std::size_t i = 0; i < made.size(); ++i) {
    const double share = blends.shares[i];
    const double from = known[blends.parents[i][0]];
    const double to = known[blends.parents[i][1]];
    // Half of the step twice, since the whole may overflow.
    const double half = share * (to * 0.5 - from * 0.5);
    const double value = isMissing(half) ? (share < 0.5 ? from : to) : from + half + half;
    made[i] = whole ? std::nearbyint(value) + 0.0 : value;
  }
  return Column::ofNumbers(std::move(made));
}

}  // namespace

Table withBlends(const Table& table, const Blends& blends, std::string_view label) {
  if (blends.shares.empty()) return table;
  std::vector<Row> sources = rowRange(0, table.rowCount());
  sources.reserve(sources.size() + blends.shares.size());
  for (std::size_t i = 0; i < blends.shares.size(); ++i) {
    sources.push_back(blends.parents[i][blends.shares[i] < 0.5 ? 0 : 1]);
  }
  std::vector<Field> fields = table.take(std::move(sources)).fields();
  parallelFor(fields.size(), 1, [&](std::size_t c, std::size_t) {
    const Field& field = table.fields()[c];
    if (isAmount(field, label)) fields[c].cells = concat(field.cells, interpolate(field.cells, blends));
  });
  return {std::move(fields), table.lineage().withChildren(blends.parents)};
}

}  // namespace tw
