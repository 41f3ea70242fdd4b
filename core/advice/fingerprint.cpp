#include "advice/fingerprint.hpp"

#include <algorithm>

#include "base/characters.hpp"
#include "base/unicode.hpp"
#include "base/words.hpp"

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

std::string runTogether(std::string_view words) {
  if (words.find(' ') == std::string_view::npos) return std::string(words);
  std::string joined;
  for (std::size_t at = 0; at < words.size(); ++at) {
    if (words[at] != ' ' || (isDigit(words[at - 1]) && isDigit(words[at + 1]))) joined += words[at];
  }
  return joined;
}

std::string inAnyOrder(std::string_view words) {
  if (words.find(' ') == std::string_view::npos || std::ranges::any_of(words, isDigit)) return std::string(words);
  std::vector<std::string_view> pieces = piecesOf(words, " ");
  std::ranges::sort(pieces);
  std::string sorted;
  for (const std::string_view piece : pieces) sorted.append(piece) += ' ';
  return sorted;
}

}  // namespace tw
