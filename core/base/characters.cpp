#include "base/characters.hpp"

#include <algorithm>

#include "base/unicode.hpp"

namespace tw {
namespace {

bool startsCharacter(char c) { return (static_cast<unsigned char>(c) & 0xC0U) != 0x80U; }

/// Calls `visit(start, bytes)` on the first character of each word.
template <class Visit>
void forEachInitial(std::string_view text, const Visit& visit) {
  bool inWord = false;
  for (std::size_t at = 0; at < text.size();) {
    const std::string_view rest = text.substr(at);
    const std::size_t bytes = std::max<std::size_t>(1, bytesOfCharacters(rest, 1));
    const bool separates = leadingSpaceBytes(rest) > 0 || std::string_view("-/([\"_.,&").find(rest[0]) != rest.npos;
    if (!separates && !inWord) visit(at, bytes);
    inWord = !separates;
    at += bytes;
  }
}

}  // namespace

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
  std::string single;
  while (!text.empty()) {
    const std::size_t bytes = leadingSpaceBytes(text);
    if (bytes == 0 || !single.ends_with(' ')) single += bytes == 0 ? text[0] : ' ';
    text.remove_prefix(std::max<std::size_t>(bytes, 1));
  }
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

void convertToTitleCase(std::vector<std::string>& texts) {
  convertTexts(texts, TextForm::lower);
  std::vector<std::string> initials;
  for (const std::string& text : texts) {
    forEachInitial(text, [&](std::size_t at, std::size_t bytes) { initials.push_back(text.substr(at, bytes)); });
  }
  convertTexts(initials, TextForm::upper);
  auto initial = initials.begin();
  for (std::string& text : texts) {
    std::string titled;
    std::size_t copied = 0;
    forEachInitial(text, [&](std::size_t at, std::size_t bytes) {
      titled.append(text, copied, at - copied).append(*initial++);
      copied = at + bytes;
    });
    text = titled.append(text, copied);
  }
}

}  // namespace tw
