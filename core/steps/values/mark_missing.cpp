#include "steps/values/matching.hpp"
#include "steps/values/rewriting.hpp"
#include "table/splice.hpp"

namespace tw {

struct MarkMissing : Rewriting {
  static constexpr StepInfo info{
      .name = "values.markMissing",
      .title = "Mark values as missing",
      .help = "Makes missing the cells that hold a code for no value, such as -999 or \"unknown\".",
      .keywords = "sentinel, na values, null, placeholder, blank out, set to missing",
      .example = R"({"columns": ["visits"], "values": [0]})",
      .takes = {.target = TargetUse::likeAnyOther},
      .needs = Needs::anyTypes,
      .learns = false,
      .optionsHold = Holds::values,
  };

  std::vector<Literal> values;

  void options(Options& option) override { option("values", values, "The values that mean no value.").required(); }

  Column rewrite(const Table& table, std::size_t index, Run& /*run*/) const override {
    const Column& cells = table[columns[index]];
    return erase(cells, matchesOf(cells, values).rows);
  }

  std::string summary(const std::string& cells, const std::string& where) const override {
    return say("Marked {} of {} as missing.", cells, where);
  }
};

template StepType defineStep<MarkMissing>();

}  // namespace tw
