#include "models/word_splitter.hpp"

#include <vector>

#include "base/characters.hpp"
#include "base/unicode.hpp"

namespace tw {
namespace {

std::string_view firstCharacter(std::string_view text) {
  return {text.data(), isBeyondAscii(text.front()) ? bytesOfCharacters(text, 1) : 1};
}

}  // namespace

WordSplitter::WordSplitter(std::span<const std::string> texts) {
  Dictionary seen;
  for (std::string_view text : texts) {
    while (!text.empty()) {
      const std::string_view character = firstCharacter(text);
      if (isBeyondAscii(character.front())) seen.add(character);
      text.remove_prefix(character.size());
    }
  }
  // Folding turns all but letters and digits into spaces, or removes them.
  std::vector<std::string> folded(seen.labels().size());
  for (std::size_t code = 0; code < folded.size(); ++code) folded[code] = seen.labels()[code];
  convertTexts(folded, TextForm::folded);
  for (std::size_t code = 0; code < folded.size(); ++code) {
    if (!folded[code].empty() && folded[code].front() != ' ') letters_.add(seen.labels()[code]);
  }
}

bool WordSplitter::isInWords(std::string_view character) const {
  const char c = character.front();
  return isBeyondAscii(c) ? letters_.find(character) >= 0 : isSmallLetter(c) || isCapital(c) || isDigit(c) || c == '_';
}

void WordSplitter::forEachWord(std::string_view text, FunctionRef<void(std::string_view)> visit) const {
  std::size_t start = 0;
  std::size_t characters = 0;
  for (std::size_t at = 0; at < text.size();) {
    const std::string_view character = firstCharacter(text.substr(at));
    if (isInWords(character)) {
      ++characters;
    } else {
      if (characters >= 2) visit(text.substr(start, at - start));
      start = at + character.size();
      characters = 0;
    }
    at += character.size();
  }
  if (characters >= 2) visit(text.substr(start));
}

}  // namespace tw
