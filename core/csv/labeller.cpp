#include "csv/labeller.hpp"

#include <bit>

#include "csv/cursor.hpp"
#include "csv/markers.hpp"

namespace tw {
namespace {

/// For texts of 16 bytes or more.
bool sameBytes(const char* first, const char* second, std::size_t size) {
  constexpr std::size_t stride = simd::Bytes::size;
  for (std::size_t at = 0; at + stride < size; at += stride) {
    if (simd::any(bytesAt(first + at) != bytesAt(second + at))) return false;
  }
  return simd::all(bytesAt(first + size - stride) == bytesAt(second + size - stride));
}

}  // namespace

Labeller::Labeller(const Grid& grid, char quote)
    : bytes_(std::make_unique_for_overwrite<char[]>(grid.textSize + loadablePadding)),
      offsets_(grid.rows.rowCount + 1),
      quote_(quote) {
  entries_.reserve(mostEntries);
}

void Labeller::start(CellRules rules) {
  for (const Entry& entry : entries_) slots_[entry.slot] = 0;
  entries_.assign(1, {});
  count_ = 0;
  unescaped_.reset();
  rules_ = rules;
}

std::int32_t Labeller::codeOf(std::string_view cell, Row row) {
  constexpr int mostProbes = 4;
  if (cell.empty()) return Strip::empty;
  const Key key = keyOf(cell);
  std::size_t slot = slotOf(key);
  for (int probes = 0; slots_[slot] != 0; slot = (slot + 1) % slots_.size()) {
    const Entry& entry = entries_[slots_[slot]];
    if (entry.key.matches(key) && (cell.size() <= 16 || sameBytes(entry.text, cell.data(), cell.size())))
      return entry.code;
    if (++probes == mostProbes) return append(cell, row);
  }
  const std::int32_t code = append(cell, row);
  if (entries_.size() < mostEntries) {
    slots_[slot] = entries_.size();
    entries_.push_back({key, cell.data(), code, static_cast<std::uint16_t>(slot)});
  }
  return code;
}

void Labeller::findAll(Cells cells, Row begin, Row end, std::int32_t* codes) {
  const Entry* const entries = entries_.data();
  for (Row row = begin; row < end; ++row) {
    const std::string_view cell = cells[row];
    const Key key = keyOf(cell);
    const Entry& entry = entries[slots_[slotOf(key)]];
    codes[row] = entry.key.matches(key) && cell.size() <= 16 ? entry.code : codeOf(cell, row);
  }
}

void Labeller::appendAll(Cells cells, Row begin, std::int32_t* codes) {
  char* const bytes = bytes_.get();
  std::uint32_t* const offsets = offsets_.data();
  for (Row row = begin; row < cells.size(); ++row) {
    std::int32_t count = count_;
    std::uint32_t offset = offsets[count];
    // Most cells stand as they are.
    for (const auto quote = static_cast<unsigned char>(quote_); row < cells.size(); ++row) {
      const std::string_view cell = cells[row];
      const auto first = static_cast<unsigned char>(*cell.data());
      const auto last = static_cast<unsigned char>(cell.data()[std::max<std::size_t>(cell.size(), 1) - 1]);
      if ((first <= '\'' || first == quote || last <= ' ') && !cell.empty()) break;
      copyPadded(bytes + offset, cell.data(), cell.size());
      offsets[count + 1] = offset += cell.size();
      codes[row] = cell.empty() ? Strip::empty : count;
      count += cell.empty() ? 0 : 1;
    }
    count_ = count;
    if (row < cells.size()) codes[row] = append(cells[row], row);
  }
}

std::int32_t Labeller::append(std::string_view cell, Row row) {
  char* const begin = &bytes_[offsets_[count_]];
  const bool quoted = isQuoted(cell);
  if (!quoted && rules_.trim) cell = withoutPadding(cell);
  char* end = quoted ? unquote(cell, begin) : copyPadded(begin, cell.data(), cell.size());
  if (end == begin) return Strip::empty;
  if (*begin == '\'' && rules_.unescapeFormulas && needsFormulaEscape({begin, end})) {
    end = std::copy(begin + 1, end, begin);
    unescaped_ = unescaped_.value_or(row);
  }
  offsets_[count_ + 1] = end - bytes_.get();
  return count_++;
}

std::string_view Labeller::bare(std::string_view cell) const {
  if (isQuoted(cell)) return cell.substr(1, cell.size() - 2);
  return rules_.trim ? withoutPadding(cell) : cell;
}

char* Labeller::unquote(std::string_view cell, char* out) const {
  constexpr std::size_t stride = simd::Bytes::size;
  const simd::Bytes quotes(static_cast<std::uint8_t>(quote_));
  const char* const close = &cell.back();
  for (const char* at = cell.data() + 1;;) {
    copyPadded(out, at, stride);
    const std::size_t run = std::countr_zero((bytesAt(at) == quotes).mask() | 1U << stride);
    at += run;
    out += run;
    if (at >= close) return out;
    if (run == stride) continue;
    at += 2;
    ++out;
  }
}

void Labeller::finish(Strip& strip) const {
  if (count() == 0) return;
  strip.labels = std::make_shared<const Labels>(std::string(bytes_.get(), offsets_[count_]),
                                                std::vector(offsets_.begin(), offsets_.begin() + count_ + 1), false);
  strip.decimalsSeen |= 1U << Strip::label;
  strip.firstUnescaped = unescaped_;
}

}  // namespace tw
