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
  Labeller(std::size_t textSize, char quote);

  /// Starts on another strip.
  void start(CellRules rules);

  [[gnu::always_inline]] std::int32_t codeOf(std::string_view cell, Row row) {
    const Key key = keyOf(cell);
    const Entry& entry = entries_[slots_[slotOf(key)]];
    return entry.key.matches(key) && cell.size() <= 16 ? entry.code : find(cell, row);
  }

  std::int32_t append(std::string_view cell, Row row);

  /// The cell without its quotes or its padding. Quotes inside it stay doubled.
  std::string_view bare(std::string_view cell) const;

  std::size_t count() const { return offsets_.size() - 1; }
  void finish(Strip& strip) const;

 private:
  static constexpr unsigned slotBits = 12;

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

  std::int32_t find(std::string_view cell, Row row);
  bool isQuoted(std::string_view cell) const { return quote_ != 0 && *cell.data() == quote_; }
  char* unquote(std::string_view cell, char* out) const;

  std::unique_ptr<char[]> bytes_;
  std::vector<std::uint32_t> offsets_;
  /// Indices in `entries_`. The first of those is the empty cell, and stands in every free slot.
  std::array<std::uint16_t, 1U << slotBits> slots_{};
  std::vector<Entry> entries_;
  std::optional<Row> unescaped_;
  char quote_;
  CellRules rules_;
};

}  // namespace tw
