// The cells of one column as the text that stands for them in a file.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "csv/escaper.hpp"
#include "csv/recall.hpp"
#include "table/spelling.hpp"

namespace tw {

/// Where one thread prints one column.
struct PrintRoom {
  std::vector<char> text;
  Recall::Record record;
};

/// What one thread prints all columns with.
struct Workbench {
  Recall recall;
  std::vector<std::int32_t> integers;
  std::vector<std::int32_t> spellings;
  std::vector<double> doubles;
  std::vector<Decimal> decimals;
};

class ColumnPrinter {
 public:
  ColumnPrinter(Column column, const WriteOptions& options, Escaper escaper);

  /// Takes on the next column too, where both hold only small whole numbers, as those of an encoder do. Their cells in
  /// a row are then printed as one.
  bool absorb(const Column& next);

  /// About how many bytes a cell takes.
  std::size_t usualSize() const;

  /// Prints the cells from row `begin` on. They last as long as this printer and `room`.
  void print(std::size_t begin, std::span<Printed> cells, PrintRoom& room, Workbench& bench) const;

 private:
  /// Whether the cells are 0, 1 and other whole numbers of one byte, with no spellings.
  static bool holdsBytes(const Column& column);

  void printPrepared(std::size_t begin, std::span<Printed> cells, Workbench& bench) const;
  void printLabels(std::size_t begin, std::span<Printed> cells, PrintRoom& room, Workbench& bench) const;
  void printNumbers(std::size_t begin, std::span<Printed> cells, PrintRoom& room, Workbench& bench) const;
  void printBytes(std::size_t begin, std::span<Printed> cells, PrintRoom& room) const;
  void printDoubles(std::size_t begin, std::span<Printed> cells, char* out, PrintRoom& room, Workbench& bench) const;
  void printDates(std::size_t begin, std::span<Printed> cells, PrintRoom& room, Workbench& bench) const;
  void applyDecimalComma(std::span<Printed> cells, PrintRoom& room) const;
  void prepare(std::span<const std::string_view> texts);
  void prepareDays();

  Column column_;
  std::vector<Column> byteColumns_;
  WriteOptions options_;
  Escaper escaper_;
  /// Where a column has few different cells: a missing cell, and then the cell of each code or day.
  std::vector<Printed> prepared_;
  std::vector<char> preparedText_;
  std::int32_t firstCode_ = 0;
  bool hasSeparators_ = true;  ///< Whether some label holds a quote, the delimiter or a line end.
};

}  // namespace tw
