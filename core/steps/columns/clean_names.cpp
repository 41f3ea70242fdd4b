#include <algorithm>

#include "base/characters.hpp"
#include "base/unicode.hpp"
#include "steps/columns/renaming.hpp"

namespace tw {
namespace {

/// "PassengerID" and "HTTPCode" with a space between their words, and signs that mean something as words.
std::string spacedOut(const std::string& name) {
  std::string spaced;
  for (std::size_t at = 0; at < name.size(); ++at) {
    const char c = name[at];
    const char before = at > 0 ? name[at - 1] : ' ';
    if (isCapital(c) &&
        (isSmallLetter(before) || ((isCapital(before) || isDigit(before)) && isSmallLetter(name[at + 1])))) {
      spaced += ' ';
    }
    if (c == '%' || c == '#') spaced += c == '%' ? " percent" : " number";
    if (c != '\'') spaced += c == '\0' ? ' ' : c;
  }
  return spaced;
}

std::vector<std::string> inSnakeCase(std::vector<std::string> names) {
  for (std::string& name : names) name = spacedOut(name);
  convertTexts(names, TextForm::folded);
  convertTexts(names, TextForm::nfc);
  for (std::string& name : names) {
    name = withSingleSpaces(withoutOuterSpaces(name));
    std::ranges::replace(name, ' ', '_');
    if (name.empty()) name = "column";
  }
  return names;
}

}  // namespace

struct CleanNames : Renaming {
  static constexpr StepInfo info{
      .name = "columns.cleanNames",
      .title = "Clean column names",
      .help = "Makes the names snake_case and unique, without accents or punctuation: Body Mass (g) is body_mass_g.",
      .keywords = "snake case, headers, normalise names, tidy names, slug",
      .takes = {.target = TargetUse::likeAnyOther},
      .needs = Needs::nothing,
      .learns = false,
      .inverts = true,
  };

  void state(Archive& archive) override { archive("names", names); }

  void learn(const Table& table, Run& /*run*/) override {
    const std::vector<std::string> clean = inSnakeCase(columns.names());
    for (std::size_t i = 0; i < clean.size(); ++i) {
      if (clean[i] != columns[i]) names[columns[i]] = clean[i];
    }
    // A column whose name is clean already keeps it.
    FreshNames fresh;
    for (const Field& field : table.fields()) {
      if (!names.contains(field.name)) fresh.claim(field.name);
    }
    for (const std::string& name : columns) {
      if (const auto found = names.find(name); found != names.end()) found->second = fresh.claim(found->second);
    }
  }
};

template StepType defineStep<CleanNames>();

}  // namespace tw
