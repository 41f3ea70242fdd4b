#include "steps/reduce/column_filter.hpp"

namespace tw {

struct MissingRatioFilter : ColumnFilter {
  static constexpr StepInfo info{
      .name = "reduce.missingRatio",
      .title = "Drop mostly missing columns",
      .help = "Drops the columns in which too many cells are missing to be worth filling. Put it before imputation.",
      .keywords = "sparse, empty columns, null ratio, feature selection",
      .example = R"({"threshold": 0.05})",
      .needs = Needs::nothing,
      .stateHolds = Holds::statistics,
  };

  double threshold = 0.4;

  void options(Options& option) override {
    option("threshold", threshold, "The largest share of missing cells that a column may have.").between(0, 1);
  }

  std::vector<std::string> faultsOf(const Table& table) const override {
    std::vector<std::string> faults;
    for (const std::string& name : columns) {
      const double share = static_cast<double>(table[name].missingCount()) / static_cast<double>(table.rowCount());
      faults.push_back(share > threshold ? say("is {:.3g}% missing", 100 * share) : "");
    }
    return faults;
  }
};

template StepType defineStep<MissingRatioFilter>();

}  // namespace tw
