#include "models/lower_words.hpp"

#include <algorithm>

#include "base/characters.hpp"
#include "base/unicode.hpp"

namespace tw {
namespace {

std::string_view firstCharacter(std::string_view text) {
  return {text.data(), isBeyondAscii(text.front()) ? bytesOfCharacters(text, 1) : 1};
}

}  // namespace

LowerWords::LowerWords(std::vector<std::string_view> texts) : texts_(std::move(texts)) {
  std::vector<std::size_t> places;
  for (std::size_t index = 0; index < texts_.size(); ++index) {
    if (std::ranges::none_of(texts_[index], isBeyondAscii)) continue;
    lowered_.emplace_back(texts_[index]);
    places.push_back(index);
  }
  convertTexts(lowered_, TextForm::lower);
  for (std::size_t i = 0; i < places.size(); ++i) texts_[places[i]] = lowered_[i];
  findLetters();
}

void LowerWords::findLetters() {
  Dictionary seen;
  for (std::string_view text : lowered_) {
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

bool LowerWords::isInWords(std::string_view character) const {
  const char c = character.front();
  if (isBeyondAscii(c)) return letters_.find(character) >= 0;
  // Summed, since a branch between letters and digits would often be mispredicted.
  return int{isSmallLetter(c)} + int{isDigit(c)} + int{c == '_'} > 0;
}

void LowerWords::forEach(std::size_t begin, std::size_t end,
                         FunctionRef<void(std::size_t, std::string_view)> visit) const {
  std::string lower;
  for (std::size_t index = begin; index < end; ++index) {
    if (lower.size() < texts_[index].size()) lower.resize(texts_[index].size());
    std::ranges::transform(texts_[index], lower.begin(), [](char c) { return isCapital(c) ? c - 'A' + 'a' : c; });
    const std::string_view text(lower.data(), texts_[index].size());
    std::size_t start = 0;
    std::size_t characters = 0;
    for (std::size_t at = 0; at < text.size();) {
      const std::string_view character = firstCharacter({text.data() + at, text.size() - at});
      if (isInWords(character)) {
        ++characters;
      } else {
        if (characters >= 2) visit(index, text.substr(start, at - start));
        start = at + character.size();
        characters = 0;
      }
      at += character.size();
    }
    if (characters >= 2) visit(index, text.substr(start));
  }
}

}  // namespace tw
