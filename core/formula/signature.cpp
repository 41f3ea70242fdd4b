#include "formula/signature.hpp"

#include <algorithm>

#include "base/archive.hpp"
#include "base/characters.hpp"
#include "csv/convert.hpp"
#include "formula/tokens.hpp"
#include "table/texts.hpp"

namespace tw {
namespace {

/// In the order of ColumnType.
constexpr std::string_view typeLetters = "ntbd";

/// Letter case and underscores do not matter in a function's name.
std::string plainName(std::string_view name) {
  std::string plain;
  for (const char c : name) {
    if (c != '_') plain += inLowerCase(c);
  }
  return plain;
}

const std::multimap<std::string, const Function*>& functionsByName() {
  static const auto all = [] {
    std::multimap<std::string, const Function*> byName;
    for (const auto family : {numberFunctions(), logicFunctions(), textFunctions(), dateFunctions()}) {
      for (const Function& function : family) byName.emplace(plainName(function.name), &function);
    }
    return byName;
  }();
  return all;
}

/// A letter for each of `count` arguments, if the function takes so many.
std::optional<std::string> lettersFor(const Function& function, std::size_t count) {
  std::string letters(function.takes);
  if (letters.ends_with('+')) {
    letters.pop_back();
    if (count > letters.size()) letters.resize(count, letters.back());
  }
  return letters.size() == count ? std::optional(letters) : std::nullopt;
}

/// The type for the operands marked `s`: dates where any is one, and numbers where those mix with booleans.
ColumnType sharedType(std::string_view letters, std::span<const Operand> operands) {
  for (const ColumnType type : {ColumnType::date, ColumnType::text, ColumnType::number, ColumnType::boolean}) {
    for (std::size_t i = 0; i < letters.size(); ++i) {
      if (letters[i] == 's' && !operands[i].null && operands[i].cells.type() == type) return type;
    }
  }
  return ColumnType::number;
}

/// Booleans count as 0 and 1, and a text in the formula may spell a date.
std::optional<Column> asType(const Operand& operand, ColumnType type) {
  const ColumnType own = operand.cells.type();
  if (operand.null) return Column::allMissing(type, 1);
  if (own == type) return operand.cells;
  if (own == ColumnType::boolean && type == ColumnType::number) return Column::ofNumbers(operand.cells.numbers());
  if (own != ColumnType::text || type != ColumnType::date || !operand.constant) return std::nullopt;
  const Conversion date = convertLosslessly(operand.cells, type);
  return date.misfit ? std::nullopt : std::optional(date.cells);
}

bool fit(const Function& function, std::span<Operand> operands) {
  const std::optional<std::string> letters = lettersFor(function, operands.size());
  if (!letters) return false;
  const ColumnType shared = sharedType(*letters, operands);
  std::vector<Column> fitted;
  for (const Operand& operand : operands) {
    const char letter = (*letters)[fitted.size()];
    const std::optional<Column> cells =
        letter == 'a'   ? operand.cells
        : letter == 'w' ? asText(operand.cells)
                        : asType(operand, letter == 's' ? shared : static_cast<ColumnType>(typeLetters.find(letter)));
    if (!cells) return false;
    fitted.push_back(*cells);
  }
  for (std::size_t i = 0; i < operands.size(); ++i) operands[i].cells = std::move(fitted[i]);
  return true;
}

std::string inWords(std::string_view letters) {
  constexpr std::string_view known = "ntbds+";
  constexpr std::array words{"number", "text", "boolean", "date", "any one type", "…"};
  std::string list;
  for (const char letter : letters) {
    const std::size_t index = known.find(letter);
    list += say("{}{}", list.empty() ? "" : ", ", index == std::string_view::npos ? "any value" : words[index]);
  }
  return say("({})", list);
}

[[noreturn]] void failUnknown(std::string_view source, const Term& call) {
  std::vector<std::string> names;
  for (const auto& [plain, function] : functionsByName()) {
    if (isBareName(function->name) && std::ranges::count(names, function->name) == 0)
      names.emplace_back(function->name);
  }
  failInFormula(source, call.at, say("there is no function {}", inQuotes(call.name)), suggestion(call.name, names));
}

std::string_view remedyFor(std::string_view given) {
  if (given.find('t') == std::string_view::npos) return "";
  return given.find('d') == std::string_view::npos
             ? " Convert with number(), text() or date(), or add columns.cast before this step."
             : R"( Write a date as "2021-04-03", or add columns.cast before this step.)";
}

}  // namespace

const Function& resolve(std::string_view source, const Term& call, std::span<Operand> operands) {
  if ((call.name == "==" || call.name == "!=") && std::ranges::any_of(operands, &Operand::null)) {
    failInFormula(source, call.at, "a comparison with null is never true", "Use isMissing().");
  }
  const auto [first, end] = functionsByName().equal_range(plainName(call.name));
  if (first == end) failUnknown(source, call);
  for (auto form = first; form != end; ++form) {
    if (fit(*form->second, operands)) return *form->second;
  }
  std::string forms;
  for (auto form = first; form != end; ++form) forms += (form == first ? "" : " or ") + inWords(form->second->takes);
  std::string given;
  for (const Operand& operand : operands) given += typeLetters[static_cast<std::size_t>(operand.cells.type())];
  if (given.size() > 8) given.replace(8, std::string::npos, "+");
  failInFormula(source, call.at, say("{} cannot take {}", inQuotes(call.name), inWords(given)),
                say("It takes {}.{}", forms, remedyFor(given)));
}

}  // namespace tw
