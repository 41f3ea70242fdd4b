#include "formula/tokens.hpp"

#include <fast_float/fast_float.h>

#include <algorithm>
#include <array>
#include <optional>

#include "base/characters.hpp"

namespace tw {
namespace {

struct Spelling {
  std::string_view written;
  std::string_view meant = written;
};

/// The longer first, where one starts another.
constexpr auto symbols = std::to_array<Spelling>(
    {{"=="},      {"!="},       {"<>", "!="}, {"<="}, {">="}, {"&&", "and"}, {"||", "or"}, {"**", "^"},
     {"=", "=="}, {"!", "not"}, {"<"},        {">"},  {"+"},  {"-"},         {"*"},        {"/"},
     {"%"},       {"^"},        {"&"},        {"("},  {")"},  {","}});

bool startsName(char c) { return isSmallLetter(c) || isCapital(c) || c == '_' || isBeyondAscii(c); }

std::size_t nameBytes(std::string_view text) {
  if (text.empty() || !startsName(text[0])) return 0;
  std::size_t end = 0;
  while (end < text.size() && (startsName(text[end]) || isDigit(text[end]) || text[end] == '.') &&
         leadingSpaceBytes(text.substr(end)) == 0) {
    ++end;
  }
  return end;
}

Token word(std::string_view written) {
  std::string lower(written);
  for (char& c : lower) c = inLowerCase(c);
  if (lower == "and" || lower == "or" || lower == "not" || lower == "in") return {Token::Kind::symbol, lower};
  if (lower == "true" || lower == "false") return {.kind = Token::Kind::value, .value = {lower == "true"}};
  if (lower == "null") return {Token::Kind::value};
  return {Token::Kind::name, std::string(written)};
}

class Scanner {
 public:
  explicit Scanner(std::string_view source) : source_(source) {}

  Token next() {
    while (const std::size_t bytes = leadingSpaceBytes(rest())) at_ += bytes;
    const std::size_t start = at_;
    Token token = rest().empty() ? Token{} : scan();
    token.at = start;
    return token;
  }

 private:
  std::string_view rest() const { return source_.substr(at_); }

  Token scan() {
    const char first = source_[at_];
    if (first == '`') return {Token::Kind::name, quoted()};
    if (first == '"' || first == '\'') return {.kind = Token::Kind::value, .value = {quoted()}};
    if (isDigit(first) || first == '.') return {.kind = Token::Kind::value, .value = {number()}};
    if (const std::size_t bytes = nameBytes(rest())) {
      at_ += bytes;
      return word(source_.substr(at_ - bytes, bytes));
    }
    for (const Spelling& symbol : symbols) {
      if (!rest().starts_with(symbol.written)) continue;
      at_ += symbol.written.size();
      return {Token::Kind::symbol, std::string(symbol.meant)};
    }
    failInFormula(source_, at_, say("{} has no meaning", inQuotes(rest().substr(0, 1))),
                  "Put a column's name in backticks, and text in quotes.");
  }

  /// A doubled quote stands for one.
  std::string quoted() {
    const std::size_t start = at_;
    const char quote = source_[at_];
    std::string text;
    while (true) {
      const std::size_t close = source_.find(quote, at_ + 1);
      if (close == std::string_view::npos) {
        failInFormula(source_, start, "a quote is never closed", say("Add a {} where it ends.", quote));
      }
      text += source_.substr(at_ + 1, close - at_ - 1);
      at_ = close + 1;
      if (!rest().starts_with(quote)) return text;
      text += quote;
    }
  }

  double number() {
    double value = 0;
    const auto [end, error] = fast_float::from_chars(source_.data() + at_, source_.data() + source_.size(), value);
    if (error != std::errc()) {
      failInFormula(source_, at_, "a number is incomplete or out of range", "Write it as 1200.5 or 1.2e3.");
    }
    at_ = end - source_.data();
    return value;
  }

  std::string_view source_;
  std::size_t at_ = 0;
};

}  // namespace

std::vector<Token> tokensOf(std::string_view source) {
  Scanner scanner(source);
  std::vector<Token> tokens{scanner.next()};
  while (tokens.back().kind != Token::Kind::end) tokens.push_back(scanner.next());
  return tokens;
}

bool isBareName(std::string_view name) {
  return !name.empty() && nameBytes(name) == name.size() && word(name).kind == Token::Kind::name;
}

void failInFormula(std::string_view source, std::size_t at, std::string_view problem, std::string_view remedy) {
  constexpr std::size_t shown = 24;
  const std::size_t before = characterCount(source.substr(0, at));
  const std::size_t begin = bytesOfCharacters(source, before - std::min(before, shown));
  const std::size_t end = bytesOfCharacters(source, before + shown);
  fail(Fault::badFormula, "{}, at character {} of the formula: {}{}▸{}{}. {}", problem, before + 1,
       begin > 0 ? "…" : "", source.substr(begin, at - begin), source.substr(at, end - at),
       end < source.size() ? "…" : "", remedy);
}

}  // namespace tw
