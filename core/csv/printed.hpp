// Cells as pieces of text in a buffer.
#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "table/spelling.hpp"

namespace tw {

/// Text after which 16 more bytes can be loaded.
struct Printed {
  const char* text;
  std::uint32_t size;
};

/// No number or day is longer, but for one that keeps its own text.
inline constexpr std::size_t longestNumber = 26;

inline char* roomFor(std::vector<char>& room, std::size_t size) {
  if (room.size() < size + longestSpelling) room.resize(size + longestSpelling);
  return room.data();
}

/// The text from `out` to `end`, where `out` then moves to.
inline Printed advance(char*& out, char* end) {
  const char* const text = std::exchange(out, end);
  return {text, static_cast<std::uint32_t>(end - text)};
}

/// Calls `spell(out, index)`, which returns the end of what it wrote, for each cell.
template <class Spell>
void spellEach(std::span<Printed> cells, char* out, const Spell& spell) {
  for (std::size_t index = 0; index < cells.size(); ++index) cells[index] = advance(out, spell(out, index));
}

}  // namespace tw
