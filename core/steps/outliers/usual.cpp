#include "steps/outliers/usual.hpp"

#include "base/words.hpp"
#include "stats/order.hpp"
#include "stats/quantiles.hpp"
#include "table/categories.hpp"
#include "table/splice.hpp"

namespace tw {
namespace {

/// Rarer values are not kept.
constexpr double leastShare = 0.005;

/// The share of the rows that lie beyond each end of the usual range.
constexpr double tail = 0.01;

Column endsOf(const Column& dates) {
  const std::size_t known = dates.size() - dates.missingCount();
  if (known == 0) return {};
  const std::vector<Row> order = sortedRows(dates.numbers());
  const auto beyond = static_cast<std::size_t>(tail * static_cast<double>(known));
  return detach(dates.take(std::vector{order[beyond], order[known - 1 - beyond]}));
}

std::string percentage(double share) { return say("{}%", rounded(std::round(share * 1000) / 10)); }

}  // namespace

Usual Usual::of(const Column& cells) {
  if (cells.type() == ColumnType::number) {
    const std::vector<double> ends = quantiles(cells, {tail, 1 - tail});
    return {.low = ends[0], .high = ends[1]};
  }
  if (cells.type() == ColumnType::date) return {.ends = endsOf(cells)};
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
  const double value = cells.number(row);
  const auto beside = [&](const std::string& cell, const std::string& from, const std::string& to, bool isWithin) {
    return say("{} is {}{}; 98% of rows lie between {} and {}", name, cell,
               isWithin ? ", which is unusual for such a row" : "", from, to);
  };
  if (cells.type() == ColumnType::number) {
    if (isMissing(low) || isMissing(high)) return say("{} is {}", name, rounded(value));
    return beside(rounded(value), rounded(low), rounded(high), value >= low && value <= high);
  }
  if (cells.type() == ColumnType::date) {
    if (ends.size() == 0) return say("{} is {}", name, cells.text(row));
    return beside(cells.text(row), ends.text(0), ends.text(1), value >= ends.number(0) && value <= ends.number(1));
  }
  const std::string text = cells.type() == ColumnType::text ? inQuotes(cells.label(row)) : cells.text(row);
  const std::int32_t found = lookUp(cells.take(rowRange(row, row + 1)), values).front();
  return say("{} is {}, as in {} of rows", name, text,
             found < 0 ? "under " + percentage(leastShare) : percentage(shares[found]));
}

void Usual::fields(Archive& archive) {
  archive("low", low);
  archive("high", high);
  archive("ends", ends);
  archive.require(ends.size() == 0 || ends.size() == 2, "two ends to a range");
  archive("values", values);
  archive("shares", shares);
  archive.require(shares.size() == values.size(), "a share for each value");
}

}  // namespace tw
