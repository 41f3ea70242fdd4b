#include "steps/step_formula.hpp"
#include "steps/values/matching.hpp"
#include "steps/values/rewriting.hpp"
#include "table/splice.hpp"
#include "table/texts.hpp"

namespace tw {

struct SplitCategory : Rewriting {
  static constexpr StepInfo info{
      .name = "categories.split",
      .title = "Split a category",
      .help =
          "Divides one label into several: by another column, whose value is added to the label, or by a formula "
          "that gives the new label. Where that is missing, the old label stays.",
      .keywords = "sub-categories, refine, subdivide, break down",
      .example = R"({"columns": ["plan"], "category": "basic", "by": "city"})",
      .takes = {.defaultTypes = types::text, .target = TargetUse::likeAnyOther},
      .learns = false,
      .optionsHold = Holds::values,
  };

  Literal category;
  Selector by{groupColumns};
  std::string separator = "_";
  std::optional<std::string> source;
  StepFormula formula;

  void options(Options& option) override {
    option("category", category, "The label to divide.").required();
    option("by", by, "The columns whose values are added to the label.");
    option("separator", separator, "The text before each of those values.");
    option("formula", source, R"(Instead, the new label, such as if(age < 18, "child", "adult").)").formula();
  }

  void state(Archive& archive) override {
    if (source) formula.state(*source, archive);
  }

  void learn(const Table& table, Run& run) override {
    if (by.empty() != source.has_value()) fail(Fault::badOption, R"(give one of the options "by" and "formula".)");
    if (source) formula.learn(*source, table, run);
  }

  Column rewrite(const Table& table, std::size_t index, Run& run) const override {
    const Column& cells = table[columns[index]];
    const Column labels = asText(cells);
    const std::vector<Row> rows = matchesOf(cells, {&category, 1}).rows;
    const Table members = table.take(rows);
    const Column finer = source ? asText(formula.evaluate(members, run)) : extended(labels.take(rows), members);
    const std::vector<Row> undecided = finer.missingRows();
    return patch(labels, rows, patch(finer, undecided, labels.take(rows).take(undecided)));
  }

  Column extended(const Column& labels, const Table& members) const {
    std::vector<Column> parts = members.columns(by.names());
    parts.insert(parts.begin(), labels);
    return joinedTexts(parts, separator);
  }

  std::string summary(const std::string& cells, const std::string& where) const override {
    return say("Gave {} of {} a sub-category of {}.", cells, where, inQuotes(category.text()));
  }
};

template StepType defineStep<SplitCategory>();

}  // namespace tw
