#include "table/categories.hpp"

#include <ankerl/unordered_dense.h>

#include <algorithm>

#include "table/keys.hpp"

namespace tw {
namespace {

using KeyIndex = ankerl::unordered_dense::map<std::uint64_t, std::int32_t>;

/// Calls `visit(row, key)` on each cell that is not missing.
template <class Visit>
void forEachKey(const Column& column, const Visit& visit) {
  std::array<std::uint64_t, 512> buffer;
  for (std::size_t begin = 0; begin < column.size(); begin += buffer.size()) {
    const std::span keys(buffer.data(), std::min(buffer.size(), column.size() - begin));
    readKeys(column, begin, keys);
    for (std::size_t i = 0; i < keys.size(); ++i) {
      if (keys[i] != missingKey) visit(begin + i, keys[i]);
    }
  }
}

/// A text column's codes, each replaced by `recode(label)`. That is called once for a code, in the order first seen.
template <class Recode>
std::vector<std::int32_t> recodeLabels(const Column& column, const Recode& recode) {
  constexpr std::int32_t unseen = -2;
  std::vector<std::int32_t> codes = column.codes();
  std::vector<std::int32_t> recoded(column.labels().size() + 1, unseen);
  recoded[0] = -1;
  for (std::int32_t& code : codes) {
    std::int32_t& slot = recoded[code + 1];
    if (slot == unseen) slot = recode(column.labels()[code]);
    code = slot;
  }
  return codes;
}

std::vector<std::int32_t> codesAsFirstSeen(const Column& column) {
  if (column.type() != ColumnType::text) {
    std::vector<std::int32_t> codes(column.size(), -1);
    KeyIndex index;
    forEachKey(column,
               [&](Row row, std::uint64_t key) { codes[row] = index.try_emplace(key, index.size()).first->second; });
    return codes;
  }
  std::int32_t next = 0;
  if (column.labels().distinct()) return recodeLabels(column, [&](std::string_view) { return next++; });
  Dictionary dictionary;
  return recodeLabels(column, [&](std::string_view label) { return dictionary.add(label); });
}

template <class Key>
std::vector<Row> orderBy(std::size_t count, const Key& key) {
  std::vector<std::pair<decltype(key(0)), Row>> keyed(count);
  for (Row row = 0; row < count; ++row) keyed[row] = {key(row), row};
  std::ranges::sort(keyed, [](const auto& a, const auto& b) { return a.first < b.first; });
  std::vector<Row> order(count);
  std::ranges::transform(keyed, order.begin(), [](const auto& pair) { return pair.second; });
  return order;
}

std::vector<Row> sortedOrder(const Column& values) {
  if (values.type() == ColumnType::text) return orderBy(values.size(), [&](Row row) { return values.label(row); });
  if (values.type() != ColumnType::date) return orderBy(values.size(), [&](Row row) { return values.number(row); });
  return orderBy(values.size(), [&](Row row) { return values.moment(row).utcMicros(); });
}

void sortCategories(Categories& categories) {
  std::vector<Row> order = sortedOrder(categories.values);
  std::vector<std::int32_t> ranks(order.size() + 1, -1);
  const std::vector<std::size_t> counts = categories.counts;
  for (std::size_t rank = 0; rank < order.size(); ++rank) {
    ranks[order[rank] + 1] = static_cast<std::int32_t>(rank);
    categories.counts[rank] = counts[order[rank]];
  }
  for (std::int32_t& code : categories.codes) code = ranks[code + 1];
  categories.values = categories.values.take(std::move(order));
}

}  // namespace

Categories categorize(const Column& column, CategoryOrder order) {
  Categories categories{.codes = codesAsFirstSeen(column), .values = {}, .counts = {}};
  std::vector<Row> firstRows;
  std::vector<std::size_t> counts(1);  // The first counts the missing cells, to spare the loop a branch.
  for (Row row = 0; row < categories.codes.size(); ++row) {
    const std::size_t slot = categories.codes[row] + 1;
    if (slot == counts.size()) {
      firstRows.push_back(row);
      counts.push_back(0);
    }
    ++counts[slot];
  }
  categories.counts.assign(counts.begin() + 1, counts.end());
  categories.values = column.take(std::move(firstRows));
  if (order == CategoryOrder::sorted) sortCategories(categories);
  return categories;
}

std::vector<std::int32_t> lookUp(const Column& cells, const Column& values) {
  if (cells.type() != values.type()) return std::vector<std::int32_t>(cells.size(), -1);
  if (cells.type() == ColumnType::text) {
    Dictionary dictionary;
    std::vector<std::int32_t> places{-1};
    for (Row row = 0; row < values.size(); ++row) {
      if (values.isMissing(row)) continue;
      if (dictionary.add(values.label(row)) + 1U == places.size()) places.push_back(static_cast<std::int32_t>(row));
    }
    return recodeLabels(cells, [&](std::string_view label) { return places[dictionary.find(label) + 1]; });
  }
  KeyIndex index;
  forEachKey(values, [&](Row row, std::uint64_t key) { index.try_emplace(key, row); });
  std::vector<std::int32_t> places(cells.size(), -1);
  forEachKey(cells, [&](Row row, std::uint64_t key) {
    if (const auto found = index.find(key); found != index.end()) places[row] = found->second;
  });
  return places;
}

bool sortsBefore(const Column& column, Row a, Row b) {
  if (column.type() == ColumnType::text) return column.label(a) < column.label(b);
  if (column.type() == ColumnType::date) return column.moment(a).utcMicros() < column.moment(b).utcMicros();
  return column.number(a) < column.number(b);
}

}  // namespace tw
