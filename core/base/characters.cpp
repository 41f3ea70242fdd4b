#include "base/characters.hpp"

#include <algorithm>

#include <span>
#include <utility>
#include "base/unicode.hpp"

namespace tw {
namespace {

bool startsCharacter(char c) { return (static_cast<unsigned char>(c) & 0xC0U) != 0x80U; }

/// Most bytes are, and are then known to be no part of a space.
bool isVisibleAscii(char c) { return c > ' ' && !isBeyondAscii(c); }

/// Whether the character that `text` starts with stands between words.
bool startsGap(std::string_view text) {
  using namespace std::literals;
  if (isSmallLetter(text[0]) || isDigit(text[0])) return false;
  return leadingSpaceBytes(text) > 0 || "-/([\"_.,&\0"sv.find(text[0]) != std::string_view::npos;
}

}  // namespace

bool isAscii(std::string_view text) {
  char bits = 0;
  for (const char c : text) bits |= c;
  return !isBeyondAscii(bits);
}

std::size_t characterCount(std::string_view text) { return std::ranges::count_if(text, startsCharacter); }

std::size_t bytesOfCharacters(std::string_view text, std::size_t count) {
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (startsCharacter(text[at]) && count-- == 0) return at;
  }
  return text.size();
}

std::size_t leadingSpaceBytes(std::string_view text) {
  if (text.empty()) return 0;
  if (!isBeyondAscii(text[0])) return text[0] == ' ' || (text[0] >= '\t' && text[0] <= '\r') ? 1 : 0;
  if (text.starts_with("\u00A0")) return 2;
  const std::string_view three = text.substr(0, 3);
  const bool typographic = three >= "\u2000" && three <= "\u200B";
  return typographic || three == "\u202F" || three == "\u3000" || three == "\uFEFF" ? 3 : 0;
}

std::string_view withoutOuterSpaces(std::string_view text) {
  if (text.empty() || (isVisibleAscii(text.front()) && isVisibleAscii(text.back()))) return text;
  while (const std::size_t bytes = leadingSpaceBytes(text)) text.remove_prefix(bytes);
  while (!text.empty()) {
    std::size_t last = text.size() - 1;
    while (last > 0 && !startsCharacter(text[last])) --last;
    if (leadingSpaceBytes(text.substr(last)) == 0) break;
    text = text.substr(0, last);
  }
  return text;
}

std::string withSingleSpaces(std::string_view text) {
  std::string single(text.size(), ' ');
  char* const out = single.data();
  std::size_t size = 0;
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t bytes = isVisibleAscii(text[at]) ? 0 : leadingSpaceBytes(text.substr(at));
    if (bytes == 0) {
      out[size++] = text[at++];
    } else {
      size += size > 0 && out[size - 1] == ' ' ? 0 : 1;
      at += bytes;
    }
  }
  single.resize(size);
  return single;
}

std::vector<std::string_view> piecesOf(std::string_view text, std::string_view separator, std::size_t most) {
  std::vector<std::string_view> pieces;
  while (pieces.size() + 1 < most && !separator.empty()) {
    const std::size_t at = text.find(separator);
    if (at == std::string_view::npos) break;
    pieces.push_back(text.substr(0, at));
    text.remove_prefix(at + separator.size());
  }
  pieces.push_back(text);
  return pieces;
}

void convertToTitleCase(std::string& text) {
  convertText(text, TextForm::lower);
  std::vector<std::string_view> initials;  // Those beyond ASCII.
  bool inWord = false;
  const std::span bytes(text);
  for (std::size_t at = 0; at < bytes.size(); ++at) {
    if (!startsCharacter(bytes[at])) continue;
    const std::string_view rest(&bytes[at], bytes.size() - at);
    const bool initial = !std::exchange(inWord, !startsGap(rest)) && inWord;
    if (initial && isBeyondAscii(rest[0])) initials.push_back(rest.substr(0, bytesOfCharacters(rest, 1)));
    if (initial && isSmallLetter(rest[0])) bytes[at] += 'A' - 'a';
  }
  std::string titled;
  const char* copied = text.data();
  convertInBatches(
      initials.size(), [&](std::size_t index) { return initials[index]; },
      [](std::string& batch) { convertText(batch, TextForm::upper); },
      [&](std::size_t index, std::string_view capital) {
        titled.append(copied, initials[index].data() - copied).append(capital);
        copied = initials[index].data() + initials[index].size();
      });
  text = std::move(titled.append(text, copied - text.data()));
}

}  // namespace tw
