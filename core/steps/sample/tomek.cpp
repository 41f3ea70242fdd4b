#include "steps/sample/nearness.hpp"

namespace tw {

struct TomekLinks : BorderCleaner {
  static constexpr StepInfo info{
      .name = "sample.tomek",
      .title = "Remove Tomek links",
      .help =
          "Finds pairs of rows of different classes that are each other's nearest, and removes them from every "
          "class but the smallest. It sharpens the border and removes few rows.",
      .keywords = "undersample, clean, border, overlap, imbalanced, classes",
      .reference = "imbalanced-learn TomekLinks",
      .differences = "It standardises the columns unless scale is false, and takes categories and missing cells.",
      .takes = noColumns,
      .scope = Scope::fitOnly,
  };

  std::vector<Row> blurring(std::vector<Row> candidates, const LabelledRows& rows,
                            const Classes& classes) const override {
    const std::vector<Row> nearest = rows.nearest(candidates, 1).indices;
    std::vector<Row> suspects;
    std::vector<Row> partners;
    for (std::size_t i = 0; i < candidates.size(); ++i) {
      if (classes.of(nearest[i]) == classes.of(candidates[i])) continue;
      suspects.push_back(candidates[i]);
      partners.push_back(nearest[i]);
    }
    const std::vector<Row> returned = rows.nearest(partners, 1).indices;
    std::vector<Row> linked;
    for (std::size_t i = 0; i < suspects.size(); ++i) {
      if (returned[i] == suspects[i]) linked.push_back(suspects[i]);
    }
    return linked;
  }
};

template StepType defineStep<TomekLinks>();

}  // namespace tw
