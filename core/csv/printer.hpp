// The cells of one column as the text that stands for them in a file.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "csv/escaper.hpp"

namespace tw {

/// Text after which 16 more bytes can be loaded.
struct Printed {
  const char* text;
  std::uint32_t size;
};

/// Where one thread prints one column.
struct PrintRoom {
  std::vector<char> text;
  std::size_t lookUps = 0;
  std::size_t misses = 0;

  /// Whether the column's values repeat often enough to be worth looking up.
  bool repeats() const { return lookUps < 1U << 15U || misses < lookUps - lookUps / 3; }
};

/// What one thread prints all columns with.
struct Workbench {
  /// Days repeat, and so do numbers after scaling; and both are slow to spell.
  struct Recent {
    std::uint64_t key = 0;
    std::array<char, 31> text{'0'};
    std::uint8_t size = 1;
  };

  std::vector<Recent> recent;
  std::vector<std::int32_t> integers;
  std::vector<std::int32_t> spellings;
  std::vector<double> doubles;
};

class ColumnPrinter {
 public:
  ColumnPrinter(Column column, const WriteOptions& options, Escaper escaper);

  /// About how many bytes a cell takes.
  std::size_t usualSize() const;

  /// Prints the cells from row `begin` on. They last as long as this printer and `room`.
  void print(std::size_t begin, std::span<Printed> cells, PrintRoom& room, Workbench& bench) const;

 private:
  void printLabels(std::size_t begin, std::span<Printed> cells, PrintRoom& room, Workbench& bench) const;
  void printNumbers(std::size_t begin, std::span<Printed> cells, PrintRoom& room, Workbench& bench) const;
  void printDates(std::size_t begin, std::span<Printed> cells, PrintRoom& room, Workbench& bench) const;
  void applyDecimalComma(std::span<Printed> cells, PrintRoom& room) const;
  void prepare(std::span<const std::string_view> texts);

  Column column_;
  WriteOptions options_;
  Escaper escaper_;
  /// Where a column has few different cells: a missing cell, and then the cell of each code.
  std::vector<Printed> prepared_;
  std::vector<char> preparedText_;
  bool hasSeparators_ = true;  ///< Whether some label holds a quote, the delimiter or a line end.
};

}  // namespace tw
