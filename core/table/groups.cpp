#include "table/groups.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

#include "base/archive.hpp"
#include "base/parallel.hpp"
#include "table/categories.hpp"
#include "table/keys.hpp"
#include "table/splice.hpp"

namespace tw {
namespace {

/// Rows whose hash table fits the cache.
constexpr std::size_t rowsPerShard = 16'384;
constexpr std::size_t tellingColumns = 3;
constexpr Row noRow = std::numeric_limits<Row>::max();

struct HashedRow {
  std::uint32_t hash = 0;
  Row row = noRow;
};

/// Notes in `first` the earliest equal row of each of `rows`, which ascend.
void findEqualRows(std::span<const Column> columns, std::span<const HashedRow> rows, std::span<Row> first) {
  const auto equal = [&](Row a, Row b) {
    return std::ranges::all_of(columns, [&](const Column& column) { return sameValue(column, a, column, b); });
  };
  std::vector<HashedRow> slots(std::bit_ceil(rows.size() * 2 + 1));
  const std::size_t mask = slots.size() - 1;
  for (const HashedRow entry : rows) {
    std::size_t at = entry.hash & mask;
    while (slots[at].row != noRow && (slots[at].hash != entry.hash || !equal(slots[at].row, entry.row))) {
      at = (at + 1) & mask;
    }
    if (slots[at].row == noRow) {
      slots[at] = entry;
    } else {
      first[entry.row] = slots[at].row;
    }
  }
}

/// Each row's group, numbered as first seen, and the first row of each group.
std::pair<std::vector<std::int32_t>, std::vector<Row>> numberGroups(std::span<const Column> columns,
                                                                    std::size_t rowCount) {
  const std::vector<Row> first = firstEqualRows(columns, rowCount);
  std::vector<std::int32_t> groups(rowCount);
  std::vector<Row> leaders;
  for (Row row = 0; row < rowCount; ++row) {
    groups[row] = first[row] == row ? static_cast<std::int32_t>(leaders.size()) : groups[first[row]];
    if (first[row] == row) leaders.push_back(row);
  }
  return {std::move(groups), std::move(leaders)};
}

/// The same as `firstEqualRows` of one column, which needs no comparing of rows.
std::vector<Row> firstEqualCells(const Column& column) {
  const Categories categories = categorize(column, CategoryOrder::firstSeen);
  std::vector<Row> leaders(categories.counts.size() + 1, noRow);
  std::vector<Row> first(column.size());
  for (Row row = 0; row < first.size(); ++row) {
    Row& leader = leaders[categories.codes[row] + 1];
    first[row] = leader = std::min(leader, row);
  }
  return first;
}

std::vector<Row> firstEqualByHash(std::span<const Column> columns, std::size_t rowCount) {
  const std::vector<std::uint64_t> hashes = hashRows(columns, rowCount);
  const std::uint64_t shards = rowCount / rowsPerShard + 1;
  const auto shardOf = [&](std::uint64_t hash) { return static_cast<std::size_t>((hash >> 32U) * shards >> 32U); };
  std::vector<std::size_t> starts(shards + 2);
  for (const std::uint64_t hash : hashes) ++starts[shardOf(hash) + 2];
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  std::vector<HashedRow> sharded(rowCount);
  for (Row row = 0; row < rowCount; ++row) {
    sharded[starts[shardOf(hashes[row]) + 1]++] = {.hash = static_cast<std::uint32_t>(hashes[row]), .row = row};
  }
  std::vector<Row> first = rowRange(0, rowCount);
  parallelFor(shards, 1, [&](std::size_t shard, std::size_t next) {
    findEqualRows(columns, std::span(sharded).subspan(starts[shard], starts[next] - starts[shard]), first);
  });
  return first;
}

/// The rows that may equal another, judged by the few columns whose storage suggests the most different values.
std::vector<Row> suspectRows(std::span<const Column> columns, std::size_t rowCount) {
  std::vector<Column> telling(columns.begin(), columns.end());
  const auto worth = [](const Column& column) {
    const Packed& values = column.storage().values;
    return 2 * (values.bytes() / std::max<std::size_t>(values.size(), 1)) + (column.type() == ColumnType::text ? 0 : 1);
  };
  for (auto rest = telling.begin(); rest != telling.begin() + tellingColumns; ++rest) {
    std::iter_swap(rest, std::ranges::max_element(rest, telling.end(), {}, worth));
  }
  const std::vector<std::uint64_t> hashes = hashRows(std::span(telling).first(tellingColumns), rowCount);
  // Two bits for each slot: whether a hash fell there, and whether a second did.
  std::vector<std::uint32_t> slots(std::bit_ceil(rowCount));
  const auto wordOf = [&](std::uint64_t hash) -> std::uint32_t& { return slots[(hash >> 4U) & (slots.size() - 1)]; };
  const auto bitOf = [](std::uint64_t hash) { return 1U << (2 * (hash & 15U)); };
  for (const std::uint64_t hash : hashes) wordOf(hash) |= bitOf(hash) | (wordOf(hash) & bitOf(hash)) << 1U;
  std::vector<Row> suspects(rowCount);
  std::size_t count = 0;
  for (Row row = 0; row < rowCount; ++row) {
    suspects[count] = row;
    count += (wordOf(hashes[row]) & bitOf(hashes[row]) << 1U) != 0 ? 1 : 0;
  }
  suspects.resize(count);
  return suspects;
}

}  // namespace

std::vector<Row> firstEqualRows(std::span<const Column> columns, std::size_t rowCount) {
  if (columns.empty()) return std::vector<Row>(rowCount);
  if (columns.size() == 1) return firstEqualCells(columns.front());
  if (columns.size() < 2 * tellingColumns || rowCount < rowsPerShard) return firstEqualByHash(columns, rowCount);
  const Rows suspects = shareRows(suspectRows(columns, rowCount));
  if (suspects->size() > rowCount / 4) return firstEqualByHash(columns, rowCount);
  std::vector<Column> taken(columns.size());
  std::ranges::transform(columns, taken.begin(), [&](const Column& column) { return column.take(suspects); });
  const std::vector<Row> among = firstEqualByHash(taken, suspects->size());
  std::vector<Row> first = rowRange(0, rowCount);
  for (std::size_t i = 0; i < among.size(); ++i) first[(*suspects)[i]] = (*suspects)[among[i]];
  return first;
}

Groups::Groups(std::span<const std::int32_t> groupOfRow, std::size_t count) : starts_(count + 2) {
  for (const std::int32_t group : groupOfRow) starts_[group + 2] += group < 0 ? 0 : 1;
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  rows_.resize(starts_.back());
  for (Row row = 0; row < groupOfRow.size(); ++row) {
    if (groupOfRow[row] >= 0) rows_[starts_[groupOfRow[row] + 1]++] = row;
  }
  starts_.pop_back();
}

Groups Groups::of(std::span<const Column> columns, std::size_t rowCount) {
  const auto [groups, leaders] = numberGroups(columns, rowCount);
  return {groups, leaders.size()};
}

GroupKeys::GroupKeys(std::span<const Column> columns) {
  if (columns.empty()) return;
  std::vector<Row> leaders = numberGroups(columns, columns.front().size()).second;
  std::erase_if(leaders, [&](Row row) {
    return std::ranges::any_of(columns, [&](const Column& column) { return column.isMissing(row); });
  });
  const Rows rows = shareRows(std::move(leaders));
  for (const Column& column : columns) keys_.push_back(detach(column.take(rows)));
}

std::vector<std::int32_t> GroupKeys::match(std::span<const Column> columns, std::size_t rowCount) const {
  if (columns.size() != keys_.size()) fail(Fault::badRecipe, "the saved groups do not fit the columns of `by`.");
  if (keys_.size() == 1) return lookUp(columns.front(), keys_.front());
  std::vector<std::int32_t> groups(rowCount, -1);
  std::vector<Column> stacked;
  stacked.reserve(keys_.size());
  for (std::size_t c = 0; c < keys_.size(); ++c) stacked.push_back(concat(keys_[c], columns[c]));
  const std::vector<Row> first = firstEqualRows(stacked, size() + rowCount);
  for (Row row = 0; row < rowCount; ++row) {
    if (first[size() + row] < size()) groups[row] = static_cast<std::int32_t>(first[size() + row]);
  }
  return groups;
}

void GroupKeys::fields(Archive& archive) {
  archive.transfer(keys_);
  archive.require(std::ranges::all_of(keys_, [&](const Column& key) { return key.size() == size(); }),
                  "as many cells in each key");
}

}  // namespace tw
