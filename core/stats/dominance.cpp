#include "stats/dominance.hpp"

#include <algorithm>

#include "table/categories.hpp"
#include "table/keys.hpp"

namespace tw {
namespace {

/// No value has more cells than this. Equal values hash alike, and counting a few buckets is quicker than every value.
std::size_t commonestAtMost(const Column& column) {
  constexpr std::size_t buckets = 1024;
  const std::vector<std::uint64_t> hashes = hashRows({&column, 1}, column.size());
  std::vector<std::uint32_t> counts(buckets);
  for (const std::uint64_t hash : hashes) ++counts[hash % buckets];
  for (const Row row : column.missingRows()) --counts[hashes[row] % buckets];
  return std::ranges::max(counts);
}

}  // namespace

bool isConstant(const Column& column) {
  // Most columns show two values among their first cells.
  constexpr std::size_t glance = 1000;
  const auto varies = [](const Column& cells) { return categorize(cells, CategoryOrder::firstSeen).counts.size() > 1; };
  return !varies(column.take(rowRange(0, std::min(glance, column.size())))) && !varies(column);
}

std::optional<double> dominantShare(const Column& column, double least) {
  const auto known = static_cast<double>(column.size() - column.missingCount());
  if (static_cast<double>(commonestAtMost(column)) / known < least) return std::nullopt;
  const double share =
      static_cast<double>(std::ranges::max(categorize(column, CategoryOrder::firstSeen).counts)) / known;
  return share >= least ? std::optional(share) : std::nullopt;
}

}  // namespace tw
