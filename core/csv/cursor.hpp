#pragma once

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <string_view>

#include "base/characters.hpp"
#include "base/digits.hpp"

namespace tw {

inline bool isLetter(char byte) { return (byte | ' ') >= 'a' && (byte | ' ') <= 'z'; }
inline bool isPadding(char byte) { return byte == ' ' || byte == '\t'; }
inline bool isLineEnd(char byte) { return byte == '\n' || byte == '\r'; }

inline std::string_view withoutPadding(std::string_view text) {
  while (!text.empty() && isPadding(text.front())) text.remove_prefix(1);
  while (!text.empty() && isPadding(text.back())) text.remove_suffix(1);
  return text;
}

/// Whether `text` is `word`, which is in lower case, in any case.
inline bool spells(std::string_view text, std::string_view word) {
  return std::ranges::equal(text, word, {}, [](char byte) { return isLetter(byte) ? byte | ' ' : byte; });
}

/// A place in a cell's text, for the parsers of numbers and dates.
class Cursor {
 public:
  explicit Cursor(std::string_view text) : at_(text.data()), end_(text.data() + text.size()) {}

  bool atEnd() const { return at_ == end_; }
  char peek() const { return atEnd() ? '\0' : *at_; }
  std::string_view rest() const { return {at_, end_}; }

  bool take(char byte) {
    if (atEnd() || *at_ != byte) return false;
    ++at_;
    return true;
  }

  bool take(std::string_view text) {
    if (!rest().starts_with(text)) return false;
    at_ += text.size();
    return true;
  }

  /// Adds a run of digits to the end of `value`, which wraps past 19 of them, and returns how many there were.
  int takeDigits(std::uint64_t& value) {
    const char* const start = at_;
    for (std::uint64_t word = 0; end_ - at_ >= 8; at_ += 8) {
      std::memcpy(&word, at_, sizeof word);
      if (!areDigitBytes(word ^ zeroCharacters)) break;
      value = value * 100'000'000 + valueOfDigitBytes(word ^ zeroCharacters);
    }
    for (; !atEnd() && isDigit(*at_); ++at_) value = value * 10 + (*at_ - '0');
    return static_cast<int>(at_ - start);
  }

  std::string_view takeLetters() {
    const char* const start = at_;
    while (!atEnd() && isLetter(*at_)) ++at_;
    return {start, at_};
  }

 private:
  const char* at_;
  const char* end_;
};

}  // namespace tw
