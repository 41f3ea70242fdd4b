#include "formula/parser.hpp"

#include <array>

#include "base/limits.hpp"
#include "formula/tokens.hpp"

namespace tw {
namespace {

constexpr std::size_t longestFormula = 1'000'000;

/// How tightly an operator binds.
enum Level : std::uint8_t { none, either, both, negation, comparison, joining, sum, product, sign, power };

Level levelOf(const Token& token) {
  constexpr auto levels = std::to_array<std::pair<std::string_view, Level>>({{"or", either},
                                                                             {"and", both},
                                                                             {"==", comparison},
                                                                             {"!=", comparison},
                                                                             {"<", comparison},
                                                                             {"<=", comparison},
                                                                             {">", comparison},
                                                                             {">=", comparison},
                                                                             {"in", comparison},
                                                                             {"not", comparison},
                                                                             {"&", joining},
                                                                             {"+", sum},
                                                                             {"-", sum},
                                                                             {"*", product},
                                                                             {"/", product},
                                                                             {"%", product},
                                                                             {"^", power}});
  for (const auto& [symbol, level] : levels) {
    if (token.kind == Token::Kind::symbol && token.text == symbol) return level;
  }
  return none;
}

/// By precedence climbing.
class Parser {
 public:
  explicit Parser(std::string_view source) : source_(source), tokens_(tokensOf(source)) {}

  std::vector<Term> parse() && {
    expression(none);
    if (peek().kind != Token::Kind::end) unexpected("an operator");
    return std::move(terms_);
  }

 private:
  const Token& peek() const { return tokens_[next_]; }

  bool accept(std::string_view symbol) {
    const bool found = peek().kind == Token::Kind::symbol && peek().text == symbol;
    next_ += found ? 1 : 0;
    return found;
  }

  void expect(std::string_view symbol) {
    if (!accept(symbol)) unexpected(inQuotes(symbol));
  }

  [[noreturn]] void unexpected(std::string_view wanted) const {
    const Token::Kind kind = peek().kind;
    failInFormula(source_, peek().at, say("{} is expected", wanted),
                  kind == Token::Kind::end      ? "The formula ends too soon."
                  : kind == Token::Kind::symbol ? "Check the brackets and the operators."
                                                : "A name with spaces goes in backticks, as in `Selling cost`.");
  }

  void call(const std::string& name, std::size_t at, std::size_t arguments) {
    terms_.push_back({.kind = Term::Kind::call, .name = name, .arguments = arguments, .at = at});
  }

  /// Takes operators that bind more tightly than `outer`.
  void expression(Level outer) {
    if (++depth_ > limits::formulaDepth) {
      failInFormula(source_, peek().at, say("the nesting is more than {} deep", limits::formulaDepth),
                    "Compute a part of it in an earlier step.");
    }
    operand();
    while (levelOf(peek()) > outer) operation();
    --depth_;
  }

  void operation() {
    const Token& symbol = tokens_[next_++];
    const Level level = levelOf(symbol);
    if (symbol.text == "in" || symbol.text == "not") {
      if (symbol.text == "not") expect("in");
      expect("(");
      call("in", symbol.at, 1 + arguments());
      if (symbol.text == "not") call("not", symbol.at, 1);
    } else {
      expression(level == power ? sign : level);
      call(symbol.text, symbol.at, 2);
    }
    if (level == comparison && levelOf(peek()) == comparison) {
      failInFormula(source_, peek().at, "one comparison follows another", "Join them with and: 1 < x and x < 5.");
    }
  }

  void operand() {
    const Token& token = peek();
    if (accept("(")) {
      expression(none);
      expect(")");
    } else if (accept("-") || accept("+") || accept("not")) {
      expression(token.text == "not" ? negation : sign);
      call(token.text, token.at, 1);
    } else if (token.kind == Token::Kind::value) {
      ++next_;
      terms_.push_back({.value = token.value, .at = token.at});
    } else if (token.kind == Token::Kind::name) {
      ++next_;
      if (source_[token.at] != '`' && accept("(")) {
        call(token.text, token.at, arguments());
      } else {
        terms_.push_back({.kind = Term::Kind::column, .name = token.text, .at = token.at});
      }
    } else {
      unexpected("a value or a column");
    }
  }

  /// Takes a list up to its closing bracket, and gives its length.
  std::size_t arguments() {
    if (accept(")")) return 0;
    std::size_t count = 0;
    do {
      expression(none);
      ++count;
    } while (accept(","));
    expect(")");
    return count;
  }

  std::string_view source_;
  std::vector<Token> tokens_;
  std::vector<Term> terms_;
  std::size_t next_ = 0;
  std::size_t depth_ = 0;
};

}  // namespace

std::vector<Term> parseFormula(std::string_view source) {
  if (source.size() > longestFormula) {
    fail(Fault::badFormula, "the formula is {} long, and the limit is {}. Split it into several steps.",
         byteSize(static_cast<double>(source.size())), byteSize(longestFormula));
  }
  return Parser(source).parse();
}

}  // namespace tw
