#include <algorithm>
#include <array>

#include "base/characters.hpp"
#include "base/limits.hpp"
#include "base/unicode.hpp"
#include "formula/functions.hpp"
#include "table/splice.hpp"
#include "table/texts.hpp"

namespace tw {
namespace {

using Text = std::optional<std::string_view>;

/// The arguments in one row, none of them missing.
struct Cells {
  Arguments arguments;
  Row row;

  std::string_view text(std::size_t index) const { return arguments[index].label(row); }

  /// A count or a position, brought within what a cell can hold.
  std::size_t count(std::size_t index) const {
    return static_cast<std::size_t>(std::clamp<double>(arguments[index].number(row), 0, limits::cellBytes));
  }
};

Column textsByRow(Arguments arguments, FunctionRef<void(Cells, TextBuilder&)> add) {
  return TextBuilder::inPieces(arguments[0].size(), [&](Row begin, Row end, TextBuilder& texts) {
    for (Row row = begin; row < end; ++row) {
      anyMissingAt(arguments, row) ? texts.add(std::nullopt) : add({arguments, row}, texts);
    }
  });
}

template <auto compute>
Column texts(Arguments arguments) {
  return textsByRow(arguments, [](Cells cells, TextBuilder& texts) { texts.add(compute(cells)); });
}

template <auto compute>
Column numbers(Arguments arguments) {
  return Column::ofNumbers(numbersByRow(arguments, [&](Row row) { return compute(Cells{arguments, row}); }));
}

template <auto compute>
Column booleans(Arguments arguments) {
  return booleansOf(numbersByRow(arguments, [&](Row row) { return compute(Cells{arguments, row}) ? 1 : 0; }));
}

template <auto convert>
Column converted(Arguments text) {
  return convertedTexts(text[0], [](std::string& batch) { convert(batch); });
}

Column joined(Arguments arguments) {
  Column whole = joinedTexts(arguments, "");
  for (const Column& argument : arguments) whole = erase(whole, argument.missingRows());
  return whole;
}

std::string_view firstCharacters(std::string_view text, std::size_t count) {
  return text.substr(0, bytesOfCharacters(text, count));
}

std::string_view lastCharacters(Cells cells) {
  const std::size_t length = characterCount(cells.text(0));
  return cells.text(0).substr(bytesOfCharacters(cells.text(0), length - std::min(length, cells.count(1))));
}

std::string_view substring(Cells cells) {
  const std::size_t skipped = std::max<std::size_t>(cells.count(1), 1) - 1;
  const std::string_view rest = cells.text(0).substr(bytesOfCharacters(cells.text(0), skipped));
  return cells.arguments.size() == 2 ? rest : firstCharacters(rest, cells.count(2));
}

std::string replaced(Cells cells) {
  const std::string_view old = cells.text(1);
  const std::string_view replacement = cells.text(2);
  std::string_view rest = cells.text(0);
  std::string whole;
  for (std::size_t at = rest.find(old); !old.empty() && at != std::string_view::npos; at = rest.find(old)) {
    TextBuilder::requireRoomFor(static_cast<double>(whole.size() + at + replacement.size()));
    whole.append(rest.substr(0, at)).append(replacement);
    rest.remove_prefix(at + old.size());
  }
  whole += rest;
  return whole;
}

/// Counted from 1, or back from -1.
Text piece(Cells cells) {
  const std::vector<std::string_view> pieces = piecesOf(cells.text(0), cells.text(1));
  const auto count = static_cast<double>(pieces.size());
  const double position = std::trunc(cells.arguments[2].number(cells.row));
  const double index = position < 0 ? count + position : position - 1;
  return index >= 0 && index < count ? Text(pieces[static_cast<std::size_t>(index)]) : std::nullopt;
}

std::string padded(Cells cells) {
  const std::size_t lacking = cells.count(1) - std::min(cells.count(1), characterCount(cells.text(0)));
  const std::string_view filler = firstCharacters(cells.text(2), 1);
  TextBuilder::requireRoomFor(static_cast<double>(lacking * filler.size() + cells.text(0).size()));
  std::string whole;
  for (std::size_t i = 0; i < lacking; ++i) whole += filler;
  return whole.append(cells.text(0));
}

double position(Cells cells) {
  const std::size_t at = cells.text(0).find(cells.text(1));
  return at == std::string_view::npos ? 0 : static_cast<double>(characterCount(cells.text(0).substr(0, at)) + 1);
}

constexpr auto length = numbers<[](Cells cells) { return static_cast<double>(characterCount(cells.text(0))); }>;

constexpr auto functions = std::to_array<Function>({
    {"&", "ww", joined},
    {"+", "tt", joined},
    {"concat", "ww+", joined},
    {"text", "w", [](Arguments written) { return written[0]; }},
    {"length", "w", length},
    {"len", "w", length},
    {"lower", "w", converted<[](std::string& text) { convertText(text, TextForm::lower); }>},
    {"upper", "w", converted<[](std::string& text) { convertText(text, TextForm::upper); }>},
    {"title", "w", converted<convertToTitleCase>},
    {"trim", "w", texts<[](Cells cells) { return withoutOuterSpaces(cells.text(0)); }>},
    {"left", "wn", texts<[](Cells cells) { return firstCharacters(cells.text(0), cells.count(1)); }>},
    {"right", "wn", texts<lastCharacters>},
    {"substring", "wn", texts<substring>},
    {"substring", "wnn", texts<substring>},
    {"replace", "www", texts<replaced>},
    {"split", "wwn", texts<piece>},
    {"padLeft", "wnw", texts<padded>},
    {"find", "ww", numbers<position>},
    {"contains", "ww", booleans<[](Cells cells) { return cells.text(0).find(cells.text(1)) != std::string::npos; }>},
    {"startsWith", "ww", booleans<[](Cells cells) { return cells.text(0).starts_with(cells.text(1)); }>},
    {"endsWith", "ww", booleans<[](Cells cells) { return cells.text(0).ends_with(cells.text(1)); }>},
});

}  // namespace

std::span<const Function> textFunctions() { return functions; }

}  // namespace tw
