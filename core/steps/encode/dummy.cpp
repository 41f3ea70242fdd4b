#include "csv/convert.hpp"
#include "steps/encode/indicators.hpp"
#include "table/texts.hpp"

namespace tw {

struct DummyEncode : IndicatorEncoder {
  static constexpr StepInfo info{
      .name = "encode.dummy",
      .title = "Dummy encode",
      .help =
          "One-hot encoding less one category, the baseline, whose rows are all zeros. A regression without a "
          "penalty needs this. Missing and unseen values give missing cells.",
      .keywords = "drop first, reference level, treatment coding, contrast, categorical",
      .example = R"({"columns": ["plan"], "baseline": "basic"})",
      .reference = "scikit-learn OneHotEncoder(drop='first')",
      .differences = "An unseen category is never taken for the baseline. A column of one category keeps its column.",
      .takes = categoryColumns,
      .inverts = true,
      .optionsHold = Holds::values,
      .stateHolds = Holds::values,
  };

  std::optional<Literal> baseline;

  void options(Options& option) override {
    option("baseline", baseline, "The category that gets no column. By default, the first in sorted order.");
    IndicatorEncoder::options(option);
  }

  std::optional<Row> baselineOf(const Lesson& lesson, const Encoding& encoding) const override {
    const Row chosen = baseline ? findBaseline(lesson.field.name, encoding.categories) : 0;
    if (encoding.categories.size() > 1) return chosen;
    const std::string& name = lesson.field.name;
    lesson.run.notice("one_category", name, "{} has one category, which keeps its column.", name);
    return std::nullopt;
  }

  Row findBaseline(const std::string& name, const Column& categories) const {
    const std::int32_t found = lookUp(cellsOf({&*baseline, 1}, categories.type()).cells, categories).front();
    if (found >= 0) return found;
    fail(Fault::badOption, "the baseline {} is not in column {}. {}", inQuotes(baseline->text()), inQuotes(name),
         suggestion(baseline->text(), textsOf(categories)));
  }

  Marks marks() const override { return {.gap = missingInteger<std::int8_t>, .unseen = missingInteger<std::int8_t>}; }
  std::string form() const override { return say("{} of 1 and 0, with all zeros for the baseline", columnsMade()); }
  std::string_view unseenResult() const override { return "missing cells"; }
};

template StepType defineStep<DummyEncode>();

}  // namespace tw
