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

Labeller::Labeller(std::size_t textSize, char quote)
    : bytes_(std::make_unique_for_overwrite<char[]>(textSize + loadablePadding)), quote_(quote) {}

void Labeller::start(CellRules rules) {
  for (const Entry& entry : entries_) slots_[entry.slot] = 0;
  entries_.assign(1, {});
  offsets_.assign(1, 0);
  unescaped_.reset();
  rules_ = rules;
}

std::int32_t Labeller::find(std::string_view cell, Row row) {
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
  if (entries_.size() < slots_.size() / 4) {
    slots_[slot] = entries_.size();
    entries_.push_back({key, cell.data(), code, static_cast<std::uint16_t>(slot)});
  }
  return code;
}

std::int32_t Labeller::append(std::string_view cell, Row row) {
  char* const begin = &bytes_[offsets_.back()];
  const bool quoted = isQuoted(cell);
  if (!quoted && rules_.trim) cell = withoutPadding(cell);
  char* end = quoted ? unquote(cell, begin) : copyPadded(begin, cell.data(), cell.size());
  if (end == begin) return Strip::empty;
  if (*begin == '\'' && rules_.unescapeFormulas && needsFormulaEscape({begin, end})) {
    end = std::copy(begin + 1, end, begin);
    unescaped_ = unescaped_.value_or(row);
  }
  offsets_.push_back(end - bytes_.get());
  return static_cast<std::int32_t>(count() - 1);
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
  strip.labels = std::make_shared<const Labels>(std::string(bytes_.get(), offsets_.back()), offsets_, false);
  strip.decimalsSeen |= 1U << Strip::label;
  strip.firstUnescaped = unescaped_;
}

}  // namespace tw
