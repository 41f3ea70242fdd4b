#include "advice/fingerprint.hpp"

#include <algorithm>

#include <array>
#include <map>
#include "base/characters.hpp"
#include "base/unicode.hpp"
#include "base/words.hpp"
#include "csv/amounts.hpp"

namespace tw {
namespace {

bool isWordByte(char c) { return isDigit(c) || isSmallLetter(c) || isCapital(c); }

/// The bytes of the meaningful sign at `at`, or 0.
std::size_t signBytes(const std::string& label, std::size_t at) {
  const char c = label[at];
  const char before = at > 0 ? label[at - 1] : ' ';
  if (!isBeyondAscii(c)) {
    if (c == '-' && at == 0) return label[1] != ' ' ? 1 : 0;
    if (c == '-') return at + 1 == label.size() || (isDigit(label[at + 1]) && !isWordByte(before)) ? 1 : 0;
    if (c == '.' || c == ',' || c == '/' || c == ':') return isDigit(label[at + 1]) ? 1 : 0;
    return std::string_view("+#<>=%$*@").find(c) != std::string_view::npos ? 1 : 0;
  }
  // Currencies; the blocks from currency signs through mathematics to stars; and emoji.
  const std::string_view rest = std::string_view(label).substr(at);
  if (rest >= "\u00A2" && rest < "\u00A6") return 2;
  if (rest >= "\u20A0" && rest < "\u2C00") return 3;
  return rest.starts_with("\xF0\x9F") ? 4 : 0;
}

/// Sets the words and signs of a label apart, before folding loses its capitals and punctuation.
void spellSigns(std::string& label) {
  std::string spelt;
  std::size_t copied = 0;
  for (std::size_t at = 0; at < label.size(); ++at) {
    // A capital starts a word: FuseA and FuseP are no typo apart.
    if (at > copied && isCapital(label[at]) && isSmallLetter(label[at - 1])) {
      spelt.append(label, copied, at - copied) += ' ';
      copied = at;
    }
    if (isWordByte(label[at]) || label[at] == ' ') continue;
    const std::size_t bytes = label[at] == '&' ? 1 : signBytes(label, at);
    if (bytes == 0) continue;
    spelt.append(label, copied, at - copied).append(label[at] == '&' ? " and" : " 0");
    for (const unsigned char byte : label.substr(at, label[at] == '&' ? 0 : bytes)) spelt += say("{}", +byte);
    spelt += ' ';
    copied = std::min(at + bytes, label.size());
    at = copied - 1;
  }
  if (copied > 0) label = spelt.append(label, copied);
}

}  // namespace

std::vector<std::string> plainWordsOf(std::vector<std::string> labels) {
  for (std::string& label : labels) spellSigns(label);
  convertTexts(labels, TextForm::folded);
  for (std::string& label : labels) {
    label.erase(std::ranges::unique(label, [](char a, char b) { return a == ' ' && b == ' '; }).begin(), label.end());
    if (label.ends_with(' ')) label.pop_back();
    if (label.starts_with(' ')) label.erase(0, 1);
  }
  return labels;
}

void spellOutShortForms(std::vector<std::string>& words) {
  constexpr std::size_t fewLabels = 20;
  if (words.size() > fewLabels) return;
  const auto isLetter = [](const std::string& word) { return word.size() == 1 && isSmallLetter(word[0]); };
  const auto isLong = [](const std::string& word) { return word.size() > 1; };
  if (std::ranges::any_of(words, isLong) &&
      std::ranges::all_of(words, [](auto& word) { return parseAnswer(word).has_value(); })) {
    for (std::string& word : words) word = *parseAnswer(word) ? "yes" : "no";
    return;
  }
  // Every letter must start just one of the other labels, and one letter could do so by chance.
  std::map<std::string, std::string> longForms;
  for (const std::string& letter : words) {
    if (!isLetter(letter)) continue;
    std::string& longForm = longForms[letter];
    for (const std::string& word : words) {
      if (!isLong(word) || word[0] != letter[0]) continue;
      if (!longForm.empty() && longForm != word) return;
      longForm = word;
    }
    if (longForm.empty()) return;
  }
  for (std::string& word : words) {
    if (isLetter(word) && longForms.size() > 1) word = longForms[word];
  }
}

bool hasDirection(std::string_view label) {
  constexpr auto links = std::to_array<std::string_view>(
      {"-", "\u2013", "\u2192", ">", "<", "@", "/", " to ", " To ", " TO ", " from ", " vs", " v ", " at ", " over "});
  return std::ranges::any_of(label, isDigit) ||
         std::ranges::any_of(links, [&](std::string_view link) { return label.find(link) != std::string_view::npos; });
}

std::string runTogether(std::string_view words) {
  if (words.find(' ') == std::string_view::npos) return std::string(words);
  std::string joined;
  for (std::size_t at = 0; at < words.size(); ++at) {
    if (words[at] != ' ' || (isDigit(words[at - 1]) && isDigit(words[at + 1]))) joined += words[at];
  }
  return joined;
}

std::string inAnyOrder(std::string_view words) {
  std::vector<std::string_view> pieces = piecesOf(words, " ");
  std::ranges::sort(pieces);
  std::string sorted;
  for (const std::string_view piece : pieces) sorted.append(piece) += ' ';
  return sorted;
}

}  // namespace tw
