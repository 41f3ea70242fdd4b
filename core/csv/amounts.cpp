#include "csv/amounts.hpp"

#include <array>

#include "base/characters.hpp"
#include "csv/cursor.hpp"

namespace tw {
namespace {

/// The longer first, where one holds another.
constexpr auto currencies = std::to_array<std::string_view>(
    {"US$", "CA$", "AU$", "NZ$", "HK$", "R$",  "A$",  "C$",  "$",   "€",   "£",   "¥",   "￥",  "₹",   "₩",
     "₽",   "₺",   "₪",   "₦",   "₱",   "₫",   "₴",   "฿",   "zł",  "Kč",  "kr.", "kr",  "Rs.", "USD", "EUR",
     "GBP", "JPY", "CNY", "INR", "CHF", "CAD", "AUD", "NZD", "SEK", "NOK", "DKK", "PLN", "BRL", "MXN", "ZAR"});

bool takeFront(std::string_view& text, std::string_view mark) {
  if (!text.starts_with(mark)) return false;
  text = withoutOuterSpaces(text.substr(mark.size()));
  return true;
}

bool takeBack(std::string_view& text, std::string_view mark) {
  if (!text.ends_with(mark)) return false;
  text = withoutOuterSpaces(text.substr(0, text.size() - mark.size()));
  return true;
}

/// Takes off one mark of a negative amount: brackets, or a minus at either end.
bool takeLoss(std::string_view& text) {
  if (text.ends_with(')') && takeFront(text, "(")) return takeBack(text, ")");
  return takeFront(text, "-") || takeFront(text, "\u2212") || takeBack(text, "-");
}

std::string_view takeCurrency(std::string_view& text) {
  if (text.empty() || (isDigit(text.front()) && isDigit(text.back()))) return {};
  for (const std::string_view currency : currencies) {
    if (takeFront(text, currency) || takeBack(text, currency)) return currency;
  }
  return {};
}

}  // namespace

std::optional<Amount> parseAmount(std::string_view text, DecimalMark mark) {
  text = withoutOuterSpaces(text);
  Amount amount;
  bool negative = takeLoss(text);
  if (!negative && text.size() > 1 && !isDigit(text[1])) takeFront(text, "+");
  amount.percent = takeBack(text, "%");
  if (!amount.percent) amount.currency = takeCurrency(text);
  negative = negative || takeLoss(text);
  const std::optional<WrittenNumber> number = parseNumber(text, mark);
  if (!number || (negative && (number->value < 0 || text.starts_with('+')))) return std::nullopt;
  amount.value = negative ? 0 - number->value : number->value;
  amount.likeCode = number->likeCode;
  return amount;
}

std::optional<bool> parseAnswer(std::string_view text) {
  constexpr auto answers =
      std::to_array<std::string_view>({"no", "yes", "n", "y", "false", "true", "f", "t", "off", "on", "0", "1"});
  text = withoutOuterSpaces(text);
  for (std::size_t i = 0; i < answers.size(); ++i) {
    if (spells(text, answers[i])) return i % 2 == 1;
  }
  return std::nullopt;
}

}  // namespace tw
