#include <algorithm>

#include "base/characters.hpp"
#include "base/limits.hpp"
#include "steps/columns/expanding.hpp"
#include "table/distinct.hpp"
#include "table/texts.hpp"

namespace tw {

struct SplitColumns : Expanding {
  static constexpr StepInfo info{
      .name = "columns.split",
      .title = "Split a column",
      .help =
          "Cuts text at a separator into the columns <column>_1, <column>_2 and so on, without their outer spaces. "
          "The last takes whatever is left, and an empty piece is missing.",
      .keywords = "separate, text to columns, delimiter, divide, explode",
      .example = R"({"columns": ["name"], "separator": " ", "into": ["title", "number"]})",
      .takes = {.types = types::text, .target = TargetUse::likeAnyOther},
  };

  std::string separator = ",";
  std::optional<std::vector<std::string>> into;
  std::optional<std::uint32_t> parts;

  void options(Options& option) override {
    option("separator", separator, "The text between the pieces.");
    option("into", into, "Names for the new columns, which also set their number.");
    option("parts", parts, "How many columns to make. Left out, as many as the longest cell needs.")
        .between(1, limits::columnsMadeByAStep);
    Expanding::options(option);
  }

  void learn(const Table& table, Run& run) override {
    if (separator.empty()) fail(Fault::badOption, R"(the option "separator" is empty. Give the text to split at.)");
    if (into && (into->empty() || std::ranges::count(*into, "") > 0 || (parts && *parts != into->size()))) {
      fail(Fault::badOption, R"(the option "into" must have a name for each of the parts.)");
    }
    Expanding::learn(table, run);
  }

  std::vector<std::string> wantedNames(const Field& field) const override {
    if (into) return *into;
    std::vector<std::string> names(parts ? *parts : partsOf(field));
    for (std::size_t i = 0; i < names.size(); ++i) names[i] = say("{}_{}", field.name, i + 1);
    return names;
  }

  std::size_t partsOf(const Field& field) const {
    const std::size_t most = mostPieces(readyToCut(field.cells), separator);
    if (most > limits::columnsMadeByAStep) {
      fail(Fault::tooLarge, "column {} would split into more than {}. Set parts.", inQuotes(field.name),
           counted(limits::columnsMadeByAStep, "column"));
    }
    return most;
  }

  /// Where the separator is a space, a run of spaces is one.
  Column readyToCut(const Column& texts) const {
    if (separator != " " || isPlainlySpaced(texts.labels())) return texts;
    return mapDistinct(texts, [](const Column& labels) {
      return trimmedTexts(convertedTexts(labels, [](std::string& text) { text = withSingleSpaces(text); }));
    });
  }

  std::vector<Column> expand(const Column& cells, std::size_t count) const override {
    return expandDistinct(readyToCut(cells),
                          [&](const Column& labels) { return splitTexts(labels, separator, count); });
  }
};

template StepType defineStep<SplitColumns>();

}  // namespace tw
