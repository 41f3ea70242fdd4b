#include <algorithm>

#include "steps/sample/nearness.hpp"

namespace tw {

struct EditedNeighbours : BorderCleaner {
  static constexpr StepInfo info{
      .name = "sample.editedNeighbours",
      .title = "Remove rows unlike their neighbours",
      .help =
          "Removes, from every class but the smallest, the rows whose nearest rows are of another class. It "
          "clears more of the border than Tomek links do.",
      .keywords = "enn, edited nearest neighbors, undersample, clean, noise, border, imbalanced, classes",
      .example = R"({ "agree": "most" })",
      .reference = "imbalanced-learn EditedNearestNeighbours",
      .differences =
          "It standardises the columns unless scale is false, and takes categories and missing cells. "
          "Rows keep their order, a tied vote keeps the row, and no class is removed whole.",
      .takes = noColumns,
      .scope = Scope::fitOnly,
  };

  enum class Agree : std::uint8_t { all, most };
  friend constexpr auto namesOf(Agree) { return std::to_array<std::string_view>({"all", "most"}); }

  std::uint32_t k = 3;
  Agree agree = Agree::all;

  void options(Options& option) override {
    BorderCleaner::options(option);
    option("k", k, "How many nearest rows judge a row.").between(1, 100);
    option("agree", agree, "A row stays if all of them are of its class, or if no other class has more of them.");
  }

  std::vector<Row> blurring(std::vector<Row> candidates, const LabelledRows& rows,
                            const Classes& classes) const override {
    const Neighbours neighbours = rows.nearest(candidates, k);
    std::vector<Row> outvoted;
    for (std::size_t i = 0; i < candidates.size(); ++i) {
      const std::span<const Row> judges = neighbours.of(i);
      const auto votesFor = [&](Row row) {
        return std::ranges::count(judges, classes.of(row), [&](Row judge) { return classes.of(judge); });
      };
      const auto votes = votesFor(candidates[i]);
      if (votes == std::ssize(judges)) continue;
      if (agree == Agree::all || std::ranges::any_of(judges, [&](Row judge) { return votesFor(judge) > votes; })) {
        outvoted.push_back(candidates[i]);
      }
    }
    return outvoted;
  }
};

template StepType defineStep<EditedNeighbours>();

}  // namespace tw
