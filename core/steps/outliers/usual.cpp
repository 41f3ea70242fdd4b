#include "steps/outliers/usual.hpp"

#include "base/words.hpp"
#include "stats/quantiles.hpp"
#include "table/categories.hpp"
#include "table/splice.hpp"

namespace tw {
namespace {

/// Rarer values are not kept.
constexpr double leastShare = 0.005;

std::string percentage(double share) { return say("{}%", rounded(std::round(share * 1000) / 10)); }

}  // namespace

Usual Usual::of(const Column& cells) {
  if (cells.type() == ColumnType::number) {
    const std::vector<double> ends = quantiles(cells, {0.01, 0.99});
    return {.low = ends[0], .high = ends[1]};
  }
  const Categories categories = categorize(cells);
  Usual usual;
  std::vector<Row> common;
  for (Row value = 0; value < categories.counts.size(); ++value) {
    const double share = static_cast<double>(categories.counts[value]) / static_cast<double>(cells.size());
    if (share < leastShare) continue;
    common.push_back(value);
    usual.shares.push_back(share);
  }
  usual.values = detach(categories.values.take(common));
  return usual;
}

std::string Usual::describe(const std::string& name, const Column& cells, Row row) const {
  if (cells.type() == ColumnType::number) {
    const double value = cells.number(row);
    if (isMissing(low) || isMissing(high)) return say("{} is {}", name, rounded(value));
    return say("{} is {}{}; 98% of rows lie between {} and {}", name, rounded(value),
               value >= low && value <= high ? ", which is unusual for such a row" : "", rounded(low), rounded(high));
  }
  const std::string text = cells.type() == ColumnType::text ? inQuotes(cells.label(row)) : cells.text(row);
  const std::int32_t found = lookUp(cells.take(rowRange(row, row + 1)), values).front();
  return say("{} is {}, as in {} of rows", name, text,
             found < 0 ? "under " + percentage(leastShare) : percentage(shares[found]));
}

void Usual::fields(Archive& archive) {
  archive("low", low);
  archive("high", high);
  archive("values", values);
  archive("shares", shares);
  archive.require(shares.size() == values.size(), "a share for each value");
}

}  // namespace tw
