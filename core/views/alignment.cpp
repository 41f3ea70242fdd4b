#include "views/alignment.hpp"

#include <map>
#include <utility>

namespace tw {
namespace {

constexpr std::uint32_t none = Match::none;

/// `origins` has, for each later item, the earlier one that it was. No two have the same.
std::vector<Match> withRemoved(const std::vector<std::uint32_t>& origins, std::size_t countBefore) {
  std::vector<std::uint8_t> survives(countBefore);
  for (const std::uint32_t origin : origins) {
    if (origin != none) survives[origin] = 1;
  }
  std::vector<Match> matches;
  matches.reserve(origins.size());
  const auto addRemovedFrom = [&](std::uint32_t place) {
    for (; place < countBefore && survives[place] == 0; ++place) matches.push_back({.before = place});
  };
  addRemovedFrom(0);
  for (std::uint32_t place = 0; place < origins.size(); ++place) {
    matches.push_back({.before = origins[place], .after = place});
    if (origins[place] != none) addRemovedFrom(origins[place] + 1);
  }
  return matches;
}

}  // namespace

std::vector<Match> alignRows(const Lineage& before, const Lineage& after) {
  // The earlier rows of each id, as a chain from the first to the last.
  std::vector<Row> firstOfId(before.source().rowCount, none);
  std::vector<Row> next(before.rowCount());
  for (Row row = before.rowCount(); row-- > 0;) {
    if (before.id(row) >= firstOfId.size()) firstOfId.resize(before.id(row) + 1, none);
    next[row] = std::exchange(firstOfId[before.id(row)], row);
  }
  std::vector<Row> origins(after.rowCount(), none);
  for (Row row = 0; row < origins.size(); ++row) {
    const RowId id = after.id(row);
    if (id < firstOfId.size() && firstOfId[id] != none)
      origins[row] = std::exchange(firstOfId[id], next[firstOfId[id]]);
  }
  return withRemoved(origins, before.rowCount());
}

std::vector<Match> alignColumns(const Table& before, const Table& after) {
  std::vector<std::uint32_t> origins(after.columnCount(), none);
  std::vector<bool> taken(before.columnCount());
  const auto matchBy = [&](const auto& findOrigin) {
    for (std::size_t place = 0; place < origins.size(); ++place) {
      if (origins[place] != none) continue;
      const std::optional<std::size_t> origin = findOrigin(after.fields()[place]);
      if (!origin || taken[*origin]) continue;
      origins[place] = *origin;
      taken[*origin] = true;
    }
  };
  const auto cellsAt = [&](std::size_t place) { return &before.fields()[place].cells.storage(); };

  matchBy([&](const Field& field) {
    const auto namesake = before.find(field.name);
    return namesake && cellsAt(*namesake) == &field.cells.storage() ? namesake : std::nullopt;
  });
  std::map<const Storage*, std::size_t> unclaimed;
  for (std::size_t place = 0; place < taken.size(); ++place) {
    if (!taken[place]) unclaimed.emplace(cellsAt(place), place);
  }
  matchBy([&](const Field& field) {
    const auto found = unclaimed.find(&field.cells.storage());
    return found == unclaimed.end() ? std::nullopt : std::optional(found->second);
  });
  matchBy([&](const Field& field) { return before.find(field.name); });
  return withRemoved(origins, before.columnCount());
}

}  // namespace tw
