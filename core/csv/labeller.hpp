#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "csv/cells.hpp"
#include "csv/padded.hpp"

namespace tw {

/// Gives the cells of a strip their codes. It knows the first few hundred again by their bytes in the grid, and
/// appends the rest.
class Labeller {
 public:
  Labeller(const Grid& grid, char quote);

  /// Starts on another strip.
  void start(CellRules rules);

  std::int32_t codeOf(std::string_view cell, Row row);

  /// Sets the codes of the rows from `begin` to `end`.
  void findAll(Cells cells, Row begin, Row end, std::int32_t* codes);
  /// Gives each row from `begin` on a code of its own.
  void appendAll(Cells cells, Row begin, std::int32_t* codes);

  /// The cell without its quotes or its padding. Quotes inside it stay doubled.
  std::string_view bare(std::string_view cell) const;

  std::size_t count() const { return count_; }
  void finish(Strip& strip) const;

 private:
  static constexpr unsigned slotBits = 12;
  static constexpr std::size_t mostEntries = 1U << (slotBits - 2);

  /// The first and last eight bytes of a cell, which are all of a short one.
  struct Key {
    std::uint64_t head = 0;
    std::uint64_t tail = 0;
    std::uint32_t size = 0;

    bool matches(const Key& other) const {
      return ((head ^ other.head) | (tail ^ other.tail) | (size ^ other.size)) == 0;
    }
  };

  struct Entry {
    Key key = {};
    const char* text = nullptr;
    std::int32_t code = Strip::empty;
    std::uint16_t slot = 0;
  };

  static Key keyOf(std::string_view cell) {
    static constexpr std::array<std::uint64_t, 9> masks{
        0, 0xFF, 0xFFFF, 0xFF'FFFF, 0xFFFF'FFFF, 0xFF'FFFF'FFFF, 0xFFFF'FFFF'FFFF, 0xFF'FFFF'FFFF'FFFF, ~0ULL};
    const auto size = static_cast<std::uint32_t>(cell.size());
    const std::uint32_t part = std::min(size, 8U);
    return {wordAt(cell.data()) & masks[part], wordAt(cell.data() + size - part) & masks[part], size};
  }

  static std::size_t slotOf(const Key& key) {
    return ((key.head + key.tail * 2 + (key.tail >> 29U) + key.size) * 0x9E37'79B9'7F4A'7C15) >> (64 - slotBits);
  }

  std::int32_t append(std::string_view cell, Row row);
  bool isQuoted(std::string_view cell) const { return quote_ != 0 && *cell.data() == quote_; }
  char* unquote(std::string_view cell, char* out) const;

  std::unique_ptr<char[]> bytes_;
  std::vector<std::uint32_t> offsets_;
  std::int32_t count_ = 0;
  /// Indices in `entries_`. The first of those is the empty cell, and stands in every free slot.
  std::array<std::uint16_t, 1U << slotBits> slots_{};
  std::vector<Entry> entries_;
  std::optional<Row> unescaped_;
  char quote_;
  CellRules rules_;
};

}  // namespace tw
