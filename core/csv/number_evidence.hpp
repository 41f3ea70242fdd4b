#pragma once

#include <algorithm>
#include <string>
#include <string_view>

#include "csv/cursor.hpp"
#include "csv/numbers.hpp"
#include "csv/strip.hpp"

namespace tw {

inline DecimalMark otherThan(DecimalMark mark) {
  return mark == DecimalMark::point ? DecimalMark::comma : DecimalMark::point;
}

/// What the labels of a column say about whether they are numbers, beyond that each can be read as one.
struct NumberEvidence {
  bool provesMark = false;
  bool hasFractions = false;
  bool hasExponentCodes = false;
  bool allSpacedAlike = true;    ///< As are "555 123 456" and other telephone numbers.
  bool allLikeAddresses = true;  ///< As is "192.168.100.200".
  std::size_t length = 0;
  std::string marked;  ///< A cell with a point or a comma.

  /// False for a code.
  bool add(std::string_view text, const WrittenNumber& number, DecimalMark mark) {
    hasFractions |= number.hasDecimalMark;
    allSpacedAlike = allSpacedAlike && !number.hasDecimalMark &&
                     withoutPadding(text).find(' ') != std::string_view::npos && (length == 0 || length == text.size());
    allLikeAddresses = allLikeAddresses && !number.hasDecimalMark && std::ranges::count(text, '.') == 3;
    length = text.size();
    if (!provesMark &&
        (number.hasDecimalMark || (number.hasThousandsMarks && text.find_first_of(".,") != std::string_view::npos))) {
      if (marked.empty()) marked = text;
      provesMark = !parseNumber(text, otherThan(mark));
    }
    const bool exponentCode = number.likeCode && text[0] != '0' && text.find('E') != std::string_view::npos;
    hasExponentCodes |= exponentCode;
    return !number.likeCode || exponentCode;
  }

  void add(const Strip& strip) {
    allSpacedAlike = allSpacedAlike && !strip.hasPlainNumbers();
    allLikeAddresses = allLikeAddresses && !strip.hasPlainNumbers();
    hasFractions |= strip.hasFractions();
    provesMark = provesMark || strip.provesMark();
    for (std::size_t cell = 0; marked.empty() && strip.hasFractions() && cell < strip.size(); ++cell) {
      if (strip.valueAt(cell) != Strip::empty && strip.decimalsAt(cell) % Strip::label != 0) marked = strip.text(cell);
    }
  }

  bool suggestsCodes() const {
    return (hasExponentCodes && !hasFractions) || ((allSpacedAlike || allLikeAddresses) && length > 0);
  }
};

}  // namespace tw
