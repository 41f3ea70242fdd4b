#include "steps/encode/indicators.hpp"

namespace tw {

struct OneHot : IndicatorEncoder {
  static constexpr StepInfo info{
      .name = "encode.oneHot",
      .title = "One-hot encode",
      .help =
          "Gives each category a column <column>_<category> of 1 and 0. The usual choice for a few categories "
          "with no order. Missing and unseen values give all zeros.",
      .keywords = "dummies, get_dummies, indicator, binary, categorical, nominal",
      .example = R"({"columns": ["city", "plan"]})",
      .reference = "scikit-learn OneHotEncoder",
      .differences =
          "A missing value is no category unless you ask for its column, and an unseen category is a "
          "notice and not an error.",
      .takes = categoryColumns,
      .inverts = true,
      .stateHolds = Holds::values,
  };

  enum class Gaps : std::uint8_t { zeros, column };
  friend constexpr auto namesOf(Gaps) { return std::to_array<std::string_view>({"zeros", "column"}); }

  Gaps gaps = Gaps::zeros;

  void options(Options& option) override {
    IndicatorEncoder::options(option);
    option("missing", gaps, "Whether a missing value gives all zeros, or gets a column <column>_missing.");
  }

  Marks marks() const override { return {}; }
  bool marksGaps() const override { return gaps == Gaps::column; }
  std::string form() const override { return say("{} of 1 and 0", columnsMade()); }
  std::string_view unseenResult() const override { return "all zeros"; }
};

template StepType defineStep<OneHot>();

}  // namespace tw
