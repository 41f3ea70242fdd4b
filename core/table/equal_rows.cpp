// A hash pairs each row with an earlier one that it may equal, and then the pairs are compared a column at a time.
#include "table/equal_rows.hpp"

#include <algorithm>
#include <bit>
#include <limits>
#include <numeric>

#include "base/parallel.hpp"
#include "table/categories.hpp"
#include "table/keys.hpp"

namespace tw {
namespace {

/// Rows whose hash table fits the cache.
constexpr std::size_t rowsPerShard = 8192;
constexpr std::size_t mostShards = 1024;
constexpr std::size_t tellingColumns = 3;
constexpr Row noRow = std::numeric_limits<Row>::max();

struct HashedRow {
  std::uint32_t hash = 0;
  Row row = noRow;
};

/// A piece of the rows, dealt into shards by their hashes. Within a shard they ascend.
struct DealtRows {
  std::vector<HashedRow> rows;
  std::vector<std::uint32_t> starts;

  std::span<const HashedRow> shard(std::size_t index) const {
    return std::span(rows).subspan(starts[index], starts[index + 1] - starts[index]);
  }
};

DealtRows deal(const RowHasher& hasher, Row begin, Row end, std::uint64_t shards) {
  std::vector<std::uint64_t> hashes(end - begin);
  hasher.read(begin, hashes);
  const auto shardOf = [&](std::uint64_t hash) { return static_cast<std::size_t>((hash >> 32U) * shards >> 32U); };
  DealtRows dealt{.rows = std::vector<HashedRow>(hashes.size()), .starts = std::vector<std::uint32_t>(shards + 2)};
  for (const std::uint64_t hash : hashes) ++dealt.starts[shardOf(hash) + 2];
  std::partial_sum(dealt.starts.begin(), dealt.starts.end(), dealt.starts.begin());
  for (Row row = begin; const std::uint64_t hash : hashes) {
    dealt.rows[dealt.starts[shardOf(hash) + 1]++] = {.hash = static_cast<std::uint32_t>(hash), .row = row++};
  }
  return dealt;
}

/// For each row, the first whose values in `columns` have the same hash.
std::vector<Row> firstAlikeRows(std::span<const Column> columns, std::size_t rowCount) {
  const RowHasher hasher(columns);
  const std::size_t shards = std::min(rowCount / rowsPerShard + 1, mostShards);
  const std::vector<DealtRows> pieces =
      parallelPieces(rowCount, rowsPerPiece, [&](Row begin, Row end) { return deal(hasher, begin, end, shards); });
  std::vector<Row> first = rowRange(0, rowCount);
  parallelFor(shards, 1, [&](std::size_t shard, std::size_t) {
    std::size_t count = 0;
    for (const DealtRows& piece : pieces) count += piece.shard(shard).size();
    // A sparse table spares the search most of its unpredictable branches.
    std::vector<HashedRow> slots(std::bit_ceil(count + count / 2 + std::min(count, rowsPerShard) * 2 + 1));
    const std::size_t mask = slots.size() - 1;
    for (const DealtRows& piece : pieces) {
      for (const HashedRow entry : piece.shard(shard)) {
        std::size_t at = entry.hash & mask;
        while (slots[at].row != noRow && slots[at].hash != entry.hash) at = (at + 1) & mask;
        if (slots[at].row == noRow) {
          slots[at] = entry;
        } else {
          first[entry.row] = slots[at].row;
        }
      }
    }
  });
  return first;
}

/// The few columns whose storage suggests the most different values.
std::vector<Column> mostTelling(std::span<const Column> columns) {
  std::vector<Column> telling(columns.begin(), columns.end());
  const auto worth = [](const Column& column) {
    const Packed& values = column.storage().values;
    const auto size = static_cast<double>(std::max<std::size_t>(values.size(), 1));
    const double bytes = static_cast<double>(values.bytes()) / size + (column.type() == ColumnType::text ? 0 : 0.5);
    return bytes * (1 - static_cast<double>(values.missingCount()) / size);
  };
  for (auto rest = telling.begin(); rest != telling.begin() + tellingColumns; ++rest) {
    std::iter_swap(rest, std::ranges::max_element(rest, telling.end(), {}, worth));
  }
  telling.resize(tellingColumns);
  return telling;
}

/// The rows, ascending, that differ in some column from their row in `first`.
std::vector<Row> wronglyPaired(std::span<const Column> columns, std::span<const Row> first) {
  return findRows(first.size(), [&](Row begin, Row end) {
    std::vector<Row> later;
    std::vector<Row> earlier;
    for (Row row = begin; row < end; ++row) {
      if (first[row] == row) continue;
      later.push_back(row);
      earlier.push_back(first[row]);
    }
    const Rows laterRows = shareRows(std::move(later));
    const Rows earlierRows = shareRows(std::move(earlier));
    std::vector<Row> wrong(laterRows->size(), noRow);
    for (std::size_t c = 0; c < columns.size() && std::ranges::find(wrong, noRow) != wrong.end(); ++c) {
      for (const Row pair : differingRows(columns[c].take(laterRows), columns[c].take(earlierRows))) {
        wrong[pair] = (*laterRows)[pair];
      }
    }
    std::erase(wrong, noRow);
    return wrong;
  });
}

/// The same as `firstEqualRows` of one column, and quicker where that has few values.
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

bool hasFewValues(const Column& column) {
  const Packed& values = column.storage().values;
  return values.bytes() <= sizeof(std::int16_t) * values.size();
}

}  // namespace

std::vector<Row> firstEqualRows(std::span<const Column> columns, std::size_t rowCount) {
  if (columns.empty()) return std::vector<Row>(rowCount);
  if (columns.size() == 1 && hasFewValues(columns.front())) return firstEqualCells(columns.front());
  std::vector<Row> first = columns.size() < 2 * tellingColumns ? firstAlikeRows(columns, rowCount)
                                                               : firstAlikeRows(mostTelling(columns), rowCount);
  // A row that was wrongly paired can equal only another such row. Each round settles at least the first of them.
  std::vector<Row> unsettled = wronglyPaired(columns, first);
  while (!unsettled.empty()) {
    const Rows rows = shareRows(std::move(unsettled));
    std::vector<Column> taken(columns.size());
    std::ranges::transform(columns, taken.begin(), [&](const Column& column) { return column.take(rows); });
    const std::vector<Row> among = firstAlikeRows(taken, rows->size());
    for (std::size_t i = 0; i < among.size(); ++i) first[(*rows)[i]] = (*rows)[among[i]];
    unsettled = wronglyPaired(taken, among);
    for (Row& row : unsettled) row = (*rows)[row];
  }
  return first;
}

}  // namespace tw
