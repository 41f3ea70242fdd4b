// Plain decimals, parsed eight characters at a time. Such a number is spelt exactly by its digits and its count of
// decimals: "-12.50", but not "+1", "007", ".5" or "-0". Eight bytes from the start of a text must be there to load.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <limits>
#include <optional>
#include <string_view>

#include "base/digits.hpp"
#include "csv/padded.hpp"

namespace tw {

/// Parses texts of up to eight characters after the sign that have a set count of decimals.
class DecimalShape {
 public:
  DecimalShape() = default;

  constexpr DecimalShape(unsigned decimals, char mark) {
    if (decimals > 0) {
      const unsigned shift = 8 * (7 - decimals);
      mark_ = static_cast<Word>(mark ^ '0') << shift;
      headroom_ += Word{9} << shift;
      whole_ = (Word{1} << shift) - 1;
    }
    const unsigned shortest = decimals > 0 ? decimals + 2 : 1;
    std::uint32_t least = 1;
    for (unsigned size = 0; size < least_.size(); ++size) {
      least_[size] = size < shortest ? std::numeric_limits<std::uint32_t>::max() : (size == shortest ? 0 : least);
      if (size > (decimals > 0 ? 1 : 0)) least *= 10;
    }
  }

  /// Sets `digits`, if the text has this shape.
  [[gnu::always_inline]] bool parse(const char* text, std::uint32_t size, std::int32_t& digits) const {
    const std::uint32_t negative = *text == '-' ? 1 : 0;
    size -= negative;
    if (size - 1 >= 8) return false;
    Word word = (wordAt(text + negative) ^ zeroCharacters) << (64 - 8 * size) ^ mark_;
    if (!areDigitBytes(word, headroom_)) return false;
    word += (word & whole_) * 255;  // Moves the whole digits up, over the mark.
    const std::uint32_t magnitude = valueOfDigitBytes(word);
    digits = static_cast<std::int32_t>((magnitude ^ (0 - negative)) + negative);
    return magnitude >= least_[size] && magnitude >= negative;
  }

 private:
  using Word = std::uint64_t;

  Word mark_ = 0;
  /// Added to the bytes, it sets the top bit of any that is not a digit or, in its place, the mark.
  Word headroom_ = digitHeadroom;
  Word whole_ = 0;
  /// By the text's size, the least magnitude with no leading zero.
  std::array<std::uint32_t, 9> least_{};
};

struct PlainDecimal {
  std::int32_t digits;
  std::uint8_t decimals;
};

/// Any plain decimal whose digits fit in 32 bits, a character at a time.
inline std::optional<PlainDecimal> parsePlainDecimal(std::string_view text, char mark) {
  const bool negative = text.starts_with('-');
  text.remove_prefix(negative ? 1 : 0);
  if (text.empty() || text.size() > 11) return std::nullopt;
  std::int64_t digits = 0;
  std::size_t whole = text.size();
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (const auto digit = static_cast<std::uint8_t>(text[at] - '0'); digit <= 9) {
      digits = digits * 10 + digit;
    } else if (text[at] == mark && whole == text.size() && at > 0 && at + 1 < text.size()) {
      whole = at;
    } else {
      return std::nullopt;
    }
  }
  if ((text[0] == '0' && whole > 1) || (negative && digits == 0) || digits > std::numeric_limits<std::int32_t>::max())
    return std::nullopt;
  return PlainDecimal{static_cast<std::int32_t>(negative ? -digits : digits),
                      static_cast<std::uint8_t>(text.size() - std::min(whole + 1, text.size()))};
}

}  // namespace tw
