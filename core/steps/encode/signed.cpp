#include "steps/encode/indicators.hpp"

namespace tw {

struct SignedEncode : IndicatorEncoder {
  static constexpr StepInfo info{
      .name = "encode.signed",
      .title = "Encode as +1 and -1",
      .help =
          "Gives each category a column that is +1 where the row has it, -1 where it has another, and 0 where "
          "the value is missing.",
      .keywords = "bipolar, plus minus, effect, categorical",
      .example = R"({"columns": ["city"]})",
      .takes = categoryColumns,
      .inverts = true,
      .stateHolds = Holds::values,
  };

  Marks marks() const override { return {.absent = -1, .gap = 0, .unseen = -1}; }
  std::string form() const override { return say("{} of +1 and -1", columnsMade()); }
  std::string_view unseenResult() const override { return "-1 in every column"; }
};

template StepType defineStep<SignedEncode>();

}  // namespace tw
