#include "csv/escaper.hpp"

#include <string>

#include "csv/cursor.hpp"
#include "csv/markers.hpp"
#include "csv/padded.hpp"

namespace tw {

namespace {

/// A zero byte is quoted too, or a reader would take the file for binary.
auto separates(simd::Bytes bytes, char delimiter) {
  return equals(bytes, delimiter) | equals(bytes, '\n') | equals(bytes, '\r') | equals(bytes, '\0');
}

}  // namespace

bool Escaper::mayHaveSeparators(std::string_view text) const {
  if (isOnlyColumn_ || text.size() < simd::Bytes::size) return true;
  for (std::size_t at = 0; at < text.size(); at += simd::Bytes::size) {
    const simd::Bytes bytes = bytesAt(&text[std::min(at, text.size() - simd::Bytes::size)]);
    if (simd::any(separates(bytes, delimiter_) | equals(bytes, '"'))) return true;
  }
  return false;
}

char* Escaper::write(char* out, std::string_view text) const {
  if (text.empty()) return out;
  std::uint32_t quotes = 0;
  std::uint32_t separators = 0;
  for (std::size_t at = 0; at < text.size(); at += simd::Bytes::size) {
    const simd::Bytes bytes = bytesAt(&text[at]);
    const std::uint32_t within = (1U << std::min(text.size() - at, simd::Bytes::size)) - 1;
    quotes |= equals(bytes, '"').mask() & within;
    separators |= separates(bytes, delimiter_).mask() & within;
  }
  const char first = text.front();
  const bool formula = first <= '@' && !isDigit(first) && escapesFormulas_ && needsFormulaEscape(text);
  // Without quotes, a reader would take the spaces for padding, and the rest for a BOM or signs of another dialect.
  const bool misleading = isPadding(first) || isPadding(text.back()) || text.starts_with("\xEF\xBB\xBF") ||
                          ((formula || first == '\'') && text.back() == '\'') ||
                          (isOnlyColumn_ && text.find_first_of(",;\t|") != std::string_view::npos);
  const bool quoted = (quotes | separators) != 0 || misleading;
  *out = '"';
  out += quoted ? 1 : 0;
  *out = '\'';
  out += formula ? 1 : 0;
  if (quotes == 0) {
    out = copyPadded(out, text.data(), text.size());
  } else {
    for (const char byte : text) {
      out[0] = out[1] = byte;
      out += byte == '"' ? 2 : 1;
    }
  }
  *out = '"';
  return out + (quoted ? 1 : 0);
}

char* Escaper::writeUnpadded(char* out, std::string_view text) const {
  const std::string padded = std::string(text).append(simd::Bytes::size, '\0');
  return write(out, {padded.data(), text.size()});
}

}  // namespace tw
