#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "stats/moments.hpp"
#include "table/table.hpp"

namespace tw {

/// A column under review, with what is known of it.
struct Subject {
  Subject() = default;
  explicit Subject(const Field& field);

  /// Gives it other cells, and surveys them.
  void become(Column other);

  std::string name;
  Column cells;
  bool isTarget = false;
  bool dropped = false;
  bool filled = false;  ///< An imputer has been advised for it.
  /// The advised steps that change its cells, as indices in the review's list of those.
  std::vector<std::size_t> mends;

  std::size_t gaps = 0;
  Moments moments;  ///< Of all the cells, unless they are text.

  // A long column with many values is surveyed by a sample.
  Column values;                    ///< The different ones.
  std::vector<std::size_t> counts;  ///< Of each of those.
  std::size_t surveyed = 0;         ///< The sum of `counts`.

  ColumnType type() const { return cells.type(); }
  std::size_t known() const { return cells.size() - gaps; }
  bool isSampled() const { return surveyed < known(); }
  bool hasOneValue() const;
  bool hasTwoValuesAtMost() const;
  /// Whether its values stand at least twice on average, as those of a category do.
  bool repeats() const { return counts.size() * 2 <= surveyed; }
  /// Whether it is text of sentences.
  bool isProse() const;
  /// Whether it tells rows apart and says nothing else. For a model, names and the ids of other things count too.
  bool isId(bool forModel) const;
  /// Whether its name is one that a reader gives to a column that has none.
  bool isUnnamed() const;
};

/// Up to `most` rows, ascending, and the same ones every time.
std::vector<Row> sampleOfRows(std::size_t rowCount, std::size_t most);

}  // namespace tw
