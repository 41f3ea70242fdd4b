#include <algorithm>

#include "base/characters.hpp"
#include "base/unicode.hpp"
#include "steps/values/rewriting.hpp"
#include "table/distinct.hpp"
#include "table/texts.hpp"

namespace tw {

struct TidyText : Rewriting {
  static constexpr StepInfo info{
      .name = "text.tidy",
      .title = "Tidy text",
      .help =
          "Trims spaces, makes each run of them one, and can set the letter case. A cell that was only spaces "
          "becomes missing.",
      .keywords = "trim, strip, whitespace, lowercase, uppercase, title case, capitalise, unicode, normalise",
      .example = R"({"columns": ["city"], "case": "title"})",
      .takes = {.types = types::text, .target = TargetUse::likeAnyOther},
      .learns = false,
  };

  enum class Case : std::uint8_t { keep, lower, upper, title };
  friend constexpr auto namesOf(Case) { return std::to_array<std::string_view>({"keep", "lower", "upper", "title"}); }

  bool trim = true;
  bool collapse = true;
  Case letterCase = Case::keep;
  bool nfc = true;

  void options(Options& option) override {
    option("trim", trim, "Remove spaces from both ends.");
    option("collapse", collapse, "Make each run of spaces, tabs and line ends one space.");
    option("case", letterCase, "The letter case to give the text.");
    option("nfc", nfc, "Store an accented letter in one way, Unicode's NFC, however it was typed.");
  }

  Column rewrite(const Table& table, std::size_t index, Run& /*run*/) const override {
    const Column& cells = table[columns[index]];
    if (letterCase == Case::keep && isPlainlySpaced(cells.labels())) return cells;
    return mapDistinct(cells, [&](const Column& labels) { return tidied(labels); });
  }

  Column tidied(const Column& labels) const {
    const Column texts = convertedTexts(labels, [&](std::string& text) {
      if (letterCase == Case::lower) convertText(text, TextForm::lower);
      if (letterCase == Case::upper) convertText(text, TextForm::upper);
      if (letterCase == Case::title) convertToTitleCase(text);
      if (nfc) convertText(text, TextForm::nfc);
      if (collapse) text = withSingleSpaces(text);
    });
    return trim && !isPlainlySpaced(texts.labels()) ? trimmedTexts(texts) : texts;
  }

  std::string summary(const std::string& cells, const std::string& where) const override {
    return say("Tidied {} of {}.", cells, where);
  }
};

template StepType defineStep<TidyText>();

}  // namespace tw
