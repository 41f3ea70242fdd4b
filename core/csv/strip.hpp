// The cells of one column in one block, parsed but not yet judged. A strip gives each cell's text back exactly, so a
// last "X9" can still turn a million numbers into text.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "csv/numbers.hpp"
#include "table/column.hpp"

namespace tw {

struct Strip {
  /// In place of a count of decimals: the value is a code in `labels`.
  static constexpr std::uint8_t label = 15;
  static constexpr std::int32_t empty = missingInteger<std::int32_t>;

  /// For each cell: the digits of a plain decimal, a code, or `empty`.
  Packed values = {};
  /// For each cell, how many of its digits follow the mark. Left out where all agree.
  std::vector<std::uint8_t> decimals = {};
  /// A bit for each count of decimals, `label` included, that a cell has.
  std::uint16_t decimalsSeen = 0;
  DecimalMark mark = DecimalMark::point;
  /// The values are days since 1970, all written as "2021-04-03". Then no count of decimals is seen.
  bool holdsDays = false;
  /// They may repeat. Null where there is none.
  std::shared_ptr<const Labels> labels = nullptr;
  /// The first cell that lost the apostrophe before a formula.
  std::optional<Row> firstUnescaped = {};

  std::size_t size() const { return values.size(); }
  std::size_t labelCount() const { return labels ? labels->size() : 0; }
  bool hasPlainNumbers() const { return (decimalsSeen & ~(1U << label)) != 0; }
  bool hasFractions() const { return (decimalsSeen & ~(1U << label | 1U)) != 0; }
  /// Whether some plain number's mark cannot be a thousands mark.
  bool provesMark() const;

  std::int32_t valueAt(std::size_t cell) const;
  /// All of the values, in `room`.
  std::span<std::int32_t> read(std::vector<std::int32_t>& room) const;
  std::uint8_t decimalsAt(std::size_t cell) const;
  std::string text(std::size_t cell) const;

  /// Turns plain numbers and days into labels.
  void respell();
  /// Keeps the first `count` cells, and only their labels.
  void truncate(std::size_t count);
};

Strip stripOfLabels(std::span<const std::int32_t> codes, std::shared_ptr<const Labels> labels);

/// The cells of a column as labels. Those of another type than text are as they would be written.
Strip stripOf(const Column& column);

}  // namespace tw
