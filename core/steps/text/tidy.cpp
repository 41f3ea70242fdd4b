#include <algorithm>

#include "base/characters.hpp"
#include "base/unicode.hpp"
#include "steps/values/rewriting.hpp"
#include "table/distinct.hpp"

namespace tw {
namespace {

/// Whether the labels are ASCII with single inner spaces, as most are. That is far quicker to see than to bring about.
bool isPlainlyTidy(const Labels& labels) {
  const std::string_view all = labels.joined();
  if (std::ranges::any_of(all, [](char c) { return c < ' ' || isBeyondAscii(c); })) return false;
  for (std::size_t code = 0; code < labels.size(); ++code) {
    if (labels[code].empty() || labels[code].front() == ' ' || labels[code].back() == ' ') return false;
  }
  return all.find("  ") == std::string_view::npos;
}

}  // namespace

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
    if (letterCase == Case::keep && isPlainlyTidy(cells.labels())) return cells;
    return mapDistinct(cells, [&](const Column& labels) { return tidied(labels); });
  }

  Column tidied(const Column& labels) const {
    std::vector<std::string> texts = textsOf(labels);
    if (letterCase == Case::lower) convertTexts(texts, TextForm::lower);
    if (letterCase == Case::upper) convertTexts(texts, TextForm::upper);
    if (letterCase == Case::title) convertToTitleCase(texts);
    if (nfc) convertTexts(texts, TextForm::nfc);
    TextBuilder tidy;
    for (std::string& text : texts) {
      if (collapse) text = withSingleSpaces(text);
      tidy.addUnlessEmpty(trim ? withoutOuterSpaces(text) : text);
    }
    return std::move(tidy).finish();
  }

  std::string summary(const std::string& cells, const std::string& where) const override {
    return say("Tidied {} of {}.", cells, where);
  }
};

template StepType defineStep<TidyText>();

}  // namespace tw
