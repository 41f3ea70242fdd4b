#include <algorithm>

#include "steps/listing.hpp"
#include "steps/step.hpp"
#include "table/texts.hpp"

namespace tw {

struct JoinColumns : Step {
  static constexpr StepInfo info{
      .name = "columns.join",
      .title = "Join columns",
      .help =
          "Adds a text column of the cells with a separator between them. Missing cells are left out, and the "
          "result is missing where all are.",
      .keywords = "concatenate, combine, unite, merge columns, paste",
      .example = R"({"columns": ["city", "plan"], "separator": "/", "name": "segment"})",
      .takes = {.defaultTypes = types::text, .target = TargetUse::likeAnyOther},
      .needs = Needs::anyTypes,
      .learns = false,
  };

  std::string separator = " ";
  std::optional<std::string> name;
  bool drop = false;
  std::string newName;

  void options(Options& option) override {
    option("separator", separator, "The text between the cells.");
    option("name", name, "The name of the new column. Left out, the old names with _ between them.");
    option("drop", drop, "Remove the old columns.");
  }

  void state(Archive& archive) override { archive("name", newName); }

  void learn(const Table& table, Run& /*run*/) override {
    for (const std::string& old : columns) newName += (newName.empty() ? "" : "_") + old;
    if (name && !name->empty()) newName = *name;
    if (!drop || std::ranges::count(columns, newName) == 0) newName = FreshNames(table).claim(newName);
  }

  Table apply(const Table& table, Run& run) const override {
    run.summarise("Joined {}{}.", listedColumns(columns.names()), columns.empty() ? "" : " into " + newName);
    if (columns.empty()) return table;
    Field field{.name = newName, .cells = joinedTexts(table.columns(columns.names()), separator)};
    TableEdit edit(table);
    for (const std::string& old : columns) {
      field.standIn = field.standIn || table.field(old).standIn;
      if (drop) edit.drop(old);
    }
    edit.insertAfter(columns.names().back(), std::move(field));
    return std::move(edit).finish();
  }
};

template StepType defineStep<JoinColumns>();

}  // namespace tw
