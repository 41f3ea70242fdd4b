#include "table/categories.hpp"

#include <ankerl/unordered_dense.h>

#include <algorithm>
#include <bit>
#include <utility>

#include "base/progress.hpp"
#include "table/keys.hpp"
#include "table/value_order.hpp"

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

/// A column's cells as codes below `size`, and -1 where missing. Different codes may stand for equal text.
struct Coded {
  std::vector<std::int32_t> codes;
  std::size_t size;
};

Coded codesOf(const Column& column) {
  if (column.type() == ColumnType::text) return {column.codes(), column.labels().size()};
  std::vector<std::int32_t> codes(column.size(), -1);
  KeyIndex index;
  forEachKey(column,
             [&](Row row, std::uint64_t key) { codes[row] = index.try_emplace(key, index.size()).first->second; });
  return {std::move(codes), index.size()};
}

/// The first row of each code, in order. `counts[code + 1]` gets its rows, so that the missing cells need no branch.
std::vector<Row> countCodes(std::span<const std::int32_t> codes, std::span<std::uint32_t> counts) {
  std::vector<Row> firstRows;
  firstRows.reserve(std::min(codes.size(), counts.size()));
  for (Row row = 0; row < codes.size(); ++row) {
    if (counts[codes[row] + 1]++ == 0 && codes[row] >= 0) firstRows.push_back(row);
  }
  return firstRows;
}

/// For each of `texts`, which has no gap, the first row with an equal text. Unlike a Dictionary it copies no text, and
/// since it has them all at hand, it can wait for the memory of many slots at once.
std::vector<Row> firstEqualTexts(const Column& texts) {
  constexpr std::size_t batch = 256;
  const std::vector<std::int32_t> codes = texts.codes();
  const Labels& labels = texts.labels();
  // The low bits of a slot hold a row plus one, and the rest are bits of its hash.
  std::vector<std::uint32_t> slots(std::bit_ceil(2 * codes.size() + 1));
  const std::uint32_t low = slots.size() - 1;
  std::vector<Row> firsts(codes.size());
  std::array<std::uint64_t, batch> hashes;
  for (Row begin = 0; begin < codes.size(); begin += batch) {
    const std::size_t count = std::min(batch, codes.size() - begin);
    for (Row i = 0; i < count; ++i) hashes[i] = hashText(labels[codes[begin + i]]);
    for (Row i = 0; i < count; ++i) firsts[begin + i] = slots[hashes[i] & low];  // Only to fetch them.
    for (Row row = begin; row < begin + count; ++row) {
      const std::uint32_t mark = hashes[row - begin] >> 32U & ~low;
      const auto holdsOther = [&](std::uint32_t slot) {
        return slot != 0 && ((slot & ~low) != mark || labels[codes[(slot & low) - 1]] != labels[codes[row]]);
      };
      std::uint32_t at = hashes[row - begin] & low;
      while (holdsOther(slots[at])) at = (at + 1) & low;
      if (slots[at] == 0) slots[at] = mark | (row + 1);
      firsts[row] = (slots[at] & low) - 1;
    }
    checkpoint();
  }
  return firsts;
}

/// Gathers into categories the codes that first stand at `firstRows`. Returns the category of each of those, and
/// leaves in `firstRows` the first row of each category.
std::vector<Row> gatherCodes(const Column& column, std::vector<Row>& firstRows, CategoryOrder order) {
  const bool mayRepeat = column.type() == ColumnType::text && !column.labels().distinct();
  std::vector<Row> categories = mayRepeat ? firstEqualTexts(column.take(firstRows)) : rowRange(0, firstRows.size());
  Row count = 0;
  for (Row i = 0; i < categories.size(); ++i) {
    const bool first = categories[i] == i;
    firstRows[count] = firstRows[i];
    categories[i] = first ? count++ : categories[categories[i]];
  }
  firstRows.resize(count);
  if (order == CategoryOrder::firstSeen) return categories;
  std::vector<Row> ascending = orderOfValues(column.take(firstRows));
  std::vector<Row> ranks(count);
  for (Row rank = 0; rank < count; ++rank) {
    ranks[ascending[rank]] = rank;
    ascending[rank] = firstRows[ascending[rank]];
  }
  firstRows = std::move(ascending);
  for (Row& category : categories) category = ranks[category];
  return categories;
}

}  // namespace

Categories categorize(const Column& column, CategoryOrder order) {
  auto [codes, codeCount] = codesOf(column);
  std::vector<std::uint32_t> byCode(codeCount + 1);  // The count of each code, and then its category.
  const std::vector<Row> rowsOfCodes = countCodes(codes, byCode);
  std::vector<Row> firstRows = rowsOfCodes;
  const std::vector<Row> categories = gatherCodes(column, firstRows, order);
  std::vector<std::size_t> counts(firstRows.size());
  for (std::size_t i = 0; i < categories.size(); ++i)
    counts[categories[i]] += std::exchange(byCode[codes[rowsOfCodes[i]] + 1], categories[i]);
  byCode[0] = -1;
  for (std::int32_t& code : codes) code = static_cast<std::int32_t>(byCode[code + 1]);
  return {.codes = std::move(codes), .values = column.take(std::move(firstRows)), .counts = std::move(counts)};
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
