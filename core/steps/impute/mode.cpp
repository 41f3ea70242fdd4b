#include "steps/impute/typical.hpp"
#include "table/categories.hpp"
#include "table/splice.hpp"

namespace tw {

struct ImputeMode : TypicalImputer {
  static constexpr StepInfo info{
      .name = "impute.mode",
      .title = "Fill with the commonest value",
      .help = "Fills missing cells of any type with the value that stands most often. A tie takes the smallest.",
      .keywords = "missing, most frequent, majority, category, blank, null, fillna, impute",
      .example = R"({ "columns": ["city"] })",
      .reference = "scikit-learn SimpleImputer; pandas groupby",
      .differences = "A column with no known value is kept, not dropped.",
      .stateHolds = Holds::values,
  };

  Column typicalOf(const Column& cells, const Groups& groups) const override {
    const Categories categories = categorize(cells, CategoryOrder::firstSeen);
    if (categories.counts.empty()) return Column::allMissing(cells.type(), groups.size() + 1);
    const auto beats = [&](const std::vector<std::size_t>& counts, Row code, Row best) {
      return counts[code] > counts[best] ||
             (counts[code] == counts[best] && sortsBefore(categories.values, code, best));
    };
    Row overall = 0;
    for (Row code = 0; code < categories.counts.size(); ++code) {
      if (beats(categories.counts, code, overall)) overall = code;
    }
    std::vector<Row> modes(groups.size() + 1, overall);
    std::vector<std::size_t> counts(categories.counts.size());
    for (std::size_t group = 0; group < groups.size(); ++group) {
      for (const Row row : groups[group]) {
        const std::int32_t code = categories.codes[row];
        if (code < 0) continue;
        ++counts[code];
        if (beats(counts, code, modes[group])) modes[group] = code;
      }
      for (const Row row : groups[group]) counts[std::max(categories.codes[row], 0)] = 0;
    }
    return detach(categories.values.take(std::move(modes)));
  }

  std::string_view noun() const override { return "commonest value"; }
};

template StepType defineStep<ImputeMode>();

}  // namespace tw
