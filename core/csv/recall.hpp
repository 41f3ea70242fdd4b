#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <span>
#include <vector>

#include "csv/printed.hpp"

namespace tw {

/// The text of recent doubles. They are slow to spell, and after scaling they repeat.
class Recall {
 public:
  /// The room that `find` takes for a cell.
  static constexpr std::size_t room = 24;

  /// How often one column's values were known.
  struct Record {
    std::size_t lookUps = 0;
    std::size_t misses = 0;
  };

  /// Starts on `count` cells. Small tables and columns that do not repeat go without.
  void start(std::size_t count, std::size_t columnSize, const Record& record) {
    const bool repeats = record.lookUps < 2 * entryCount || record.misses < record.lookUps - record.lookUps / 3;
    mask_ = columnSize >= entryCount && repeats ? entryCount - 1 : 0;
    if (entries_.size() <= mask_) entries_.resize(mask_ + 1);
    if (misses_.size() < count) misses_.resize(count);
    missCount_ = 0;
  }

  /// Prints the cell at `out` if its value is known, and notes it as a miss if not.
  Printed find(char* out, double value, std::uint32_t index) {
    const auto key = std::bit_cast<std::uint64_t>(value);
    const Entry& entry = entryOf(key);
    std::memcpy(out, &entry.spelling, room);
    misses_[missCount_] = index;
    missCount_ += entry.key == key ? 0 : 1;
    return {out, entry.spelling.size};
  }

  std::span<const std::uint32_t> misses() const { return std::span(misses_).first(missCount_); }

  /// Learns the misses, which the caller has now printed, with `room` bytes to load for each.
  void finish(std::span<const double> values, std::span<const Printed> cells, Record& record) {
    if (mask_ == 0) return;
    record.lookUps += cells.size();
    record.misses += missCount_;
    for (const std::uint32_t index : misses()) {
      if (cells[index].size >= room) continue;
      const auto key = std::bit_cast<std::uint64_t>(values[index]);
      Entry& entry = entryOf(key);
      entry.key = key;
      std::memcpy(&entry.spelling, cells[index].text, room);
      entry.spelling.size = cells[index].size;
    }
  }

 private:
  static constexpr unsigned entryBits = 14;
  static constexpr std::size_t entryCount = 1U << entryBits;

  struct Spelling {
    std::array<char, room - 1> text;
    std::uint8_t size;
  };

  /// At first each is that of the number 0.
  struct Entry {
    std::uint64_t key = 0;
    Spelling spelling = {{'0'}, 1};
  };

  Entry& entryOf(std::uint64_t key) { return entries_[(key * 0x9E37'79B9'7F4A'7C15) >> (64 - entryBits) & mask_]; }

  std::vector<Entry> entries_;
  std::vector<std::uint32_t> misses_;
  std::size_t missCount_ = 0;
  std::size_t mask_ = 0;
};

}  // namespace tw
