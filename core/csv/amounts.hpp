// Money, percentages and answers: cells that the reader leaves as text, since a number or a boolean says less.
#pragma once

#include <optional>
#include <string_view>

#include "csv/numbers.hpp"

namespace tw {

struct Amount {
  double value = 0;                ///< As written: 12 for "12 %".
  std::string_view currency = {};  ///< Its sign or code, if it has one.
  bool percent = false;
  bool likeCode = false;
};

/// A number; "$1,200.50", "-$3", "12 EUR" or "12 %"; or any of those in brackets, as accounts write a loss.
std::optional<Amount> parseAmount(std::string_view text, DecimalMark mark);

/// yes or no, y or n, true or false, t or f, on or off, 1 or 0, in any case.
std::optional<bool> parseAnswer(std::string_view text);

}  // namespace tw
