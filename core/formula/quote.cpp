#include "formula/quote.hpp"

#include "formula/tokens.hpp"

namespace tw {
namespace {

std::string between(char quote, std::string_view text) {
  std::string quoted(1, quote);
  for (const char c : text) quoted.append(c == quote ? 2 : 1, c);
  return quoted + quote;
}

}  // namespace

std::string formulaName(std::string_view name) { return isBareName(name) ? std::string(name) : between('`', name); }

std::string formulaValue(const Literal& value) {
  if (const auto* text = std::get_if<std::string>(&value.value)) return between('"', *text);
  return value.isMissing() ? "null" : value.text();
}

}  // namespace tw
