// Numbers as people write them, whatever the machine's locale.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace tw {

enum class DecimalMark : std::uint8_t { point, comma };

constexpr auto namesOf(DecimalMark) { return std::to_array<std::string_view>({".", ","}); }

constexpr char characterOf(DecimalMark mark) { return mark == DecimalMark::point ? '.' : ','; }

struct WrittenNumber {
  static constexpr std::int8_t unusual = -1;

  double value = 0;
  /// The value with so many decimals has the digits as written. It is `unusual` for "1e5", ".5" or over 15 digits.
  std::int8_t decimals = unusual;
  bool hasDecimalMark = false;
  bool hasThousandsMarks = false;
  /// It may well be a code: "0042", "12E3", "+4930123456", or a whole number of over 15 digits.
  bool likeCode = false;
};

/// Takes padding, a sign, an exponent and, as thousands marks, the other of point and comma, spaces or apostrophes.
std::optional<WrittenNumber> parseNumber(std::string_view text, DecimalMark mark = DecimalMark::point);

/// A text that `parseNumber` takes, with a decimal point and without thousands marks.
std::string plainSpelling(std::string_view text, DecimalMark mark);

}  // namespace tw
