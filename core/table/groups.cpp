#include "table/groups.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

#include "base/archive.hpp"
#include "table/categories.hpp"
#include "table/equal_rows.hpp"
#include "table/splice.hpp"

namespace tw {
namespace {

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

}  // namespace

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
