#include "steps/columns/renaming.hpp"

namespace tw {

struct RenameColumns : Renaming {
  static constexpr StepInfo info{
      .name = "columns.rename",
      .title = "Rename columns",
      .help = "Gives columns other names, all at once, so that two can swap theirs.",
      .keywords = "name, header, title, label",
      .example = R"({"names": {"spend": "monthly_spend"}})",
      .takes = {.byDefault = ByDefault::unused},
      .needs = Needs::anyTypes,
      .learns = false,
      .inverts = true,
  };

  void options(Options& option) override { option("names", names, "The new name for each old one.").required(); }

  void learn(const Table& table, Run& run) override {
    Dictionary given;
    for (const auto& [from, to] : names) {
      run.reads(table, from);
      if (to.empty()) fail(Fault::badOption, "the new name of {} is empty. Give it one.", inQuotes(from));
      if (given.find(to) >= 0 || (table.find(to) && !names.contains(to))) {
        fail(Fault::badOption, "{} cannot be named {}, since another column is. Rename that too, or drop it first.",
             inQuotes(from), inQuotes(to));
      }
      given.add(to);
    }
  }
};

template StepType defineStep<RenameColumns>();

}  // namespace tw
