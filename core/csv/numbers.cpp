#include "csv/numbers.hpp"

#include <fast_float/fast_float.h>

#include "csv/cursor.hpp"
#include "table/packed.hpp"

namespace tw {
namespace {

constexpr std::string_view minusSign = "\u2212";
constexpr int exactDigits = 15;
constexpr int digitsIn64Bits = 19;
constexpr int telephoneDigits = 8;

struct Digits {
  std::uint64_t mantissa = 0;
  int whole = 0;
  int decimals = 0;
  bool leadingZero = false;
  bool grouped = false;
};

/// The thousands mark that stands next, if any.
std::string_view thousandsMarkAt(const Cursor& cursor, DecimalMark mark) {
  if (cursor.atEnd() || cursor.peek() == characterOf(mark)) return {};
  for (const std::string_view candidate : {",", ".", " ", "'", "\u00A0", "\u202F", "\u2009", "\u2019"}) {
    if (cursor.rest().starts_with(candidate)) return candidate;
  }
  return {};
}

/// Groups of three; or, as in India, of two before the last three.
bool takeGroups(Cursor& cursor, std::string_view separator, Digits& digits) {
  if (digits.whole == 0 || digits.whole > 3 || digits.leadingZero) return false;
  bool western = true;
  bool indian = separator == "," && digits.whole <= 2;
  int group = 0;
  while (cursor.take(separator)) {
    indian = indian && (group == 0 || group == 2);
    group = cursor.takeDigits(digits.mantissa);
    if (group == 0) return false;
    western = western && group == 3;
    digits.whole += group;
  }
  digits.grouped = true;
  return group == 3 && (western || indian);
}

std::optional<double> nearestDouble(std::string_view plain) {
  if (plain.starts_with('+')) plain.remove_prefix(1);
  double value = 0;
  const auto result = fast_float::from_chars(plain.data(), plain.data() + plain.size(), value);
  return result.ec == std::errc() ? std::optional(value) : std::nullopt;
}

bool isExponent(Cursor cursor) {
  std::uint64_t exponent = 0;
  if (!cursor.take('e') && !cursor.take('E')) return false;
  if (!cursor.take('-')) cursor.take('+');
  return cursor.takeDigits(exponent) > 0 && cursor.atEnd();
}

}  // namespace

std::optional<WrittenNumber> parseNumber(std::string_view text, DecimalMark mark) {
  text = withoutPadding(text);
  Cursor cursor(text);
  const bool plus = cursor.take('+');
  const bool typographic = !plus && cursor.take(minusSign);
  const bool negative = typographic || (!plus && cursor.take('-'));

  Digits digits{.leadingZero = cursor.peek() == '0'};
  digits.whole = cursor.takeDigits(digits.mantissa);
  const std::string_view separator = thousandsMarkAt(cursor, mark);
  if (!separator.empty() && !takeGroups(cursor, separator, digits)) return std::nullopt;
  const bool marked = cursor.take(characterOf(mark));
  if (marked) digits.decimals = cursor.takeDigits(digits.mantissa);
  const std::string_view exponent = cursor.rest();
  if (digits.whole + digits.decimals == 0 || (!exponent.empty() && !isExponent(cursor))) return std::nullopt;

  const bool padded = digits.leadingZero && digits.whole > 1;
  const bool whole = !marked && exponent.empty();
  WrittenNumber number{.hasDecimalMark = marked, .hasThousandsMarks = digits.grouped};
  number.likeCode = padded || (whole && (digits.whole > exactDigits || (plus && digits.whole >= telephoneDigits))) ||
                    (!marked && digits.whole > 1 && exponent.starts_with('E') && isDigit(exponent[1]));
  if (exponent.empty() && digits.whole + digits.decimals <= exactDigits) {
    number.value = static_cast<double>(digits.mantissa) / powersOfTen[digits.decimals] * (negative ? -1 : 1);
    const bool usual =
        !plus && !padded && digits.whole > 0 && marked == (digits.decimals > 0) && !(negative && digits.mantissa == 0);
    if (usual) number.decimals = static_cast<std::int8_t>(digits.decimals);
    return number;
  }
  if (exponent.empty() && digits.whole + digits.decimals <= digitsIn64Bits) {
    number.value = fast_float::integer_times_pow10(digits.mantissa, -digits.decimals) * (negative ? -1 : 1);
    return number;
  }
  const bool plain = mark == DecimalMark::point && !digits.grouped && !typographic;
  const std::optional<double> value = plain ? nearestDouble(text) : nearestDouble(plainSpelling(text, mark));
  if (!value) return std::nullopt;
  number.value = *value;
  return number;
}

std::string plainSpelling(std::string_view text, DecimalMark mark) {
  std::string plain = withoutPadding(text).starts_with(minusSign) ? "-" : "";
  for (const char byte : text) {
    if (byte == characterOf(mark)) plain += '.';
    if (isDigit(byte) || isLetter(byte) || byte == '+' || byte == '-') plain += byte;
  }
  return plain;
}

}  // namespace tw
