#include <algorithm>

#include "steps/values/rewriting.hpp"
#include "table/categories.hpp"
#include "table/distinct.hpp"

namespace tw {

struct LumpRare : Rewriting {
  static constexpr StepInfo info{
      .name = "categories.lumpRare",
      .title = "Lump rare categories",
      .help = "Gives the rare labels one name. A label that was not seen at fit gets it too.",
      .keywords = "other, infrequent, group rare, long tail, top categories",
      .example = R"({"columns": ["city"], "keep": 3})",
      .takes = {.defaultTypes = types::text, .target = TargetUse::likeAnyOther},
      .stateHolds = Holds::values,
  };

  static constexpr double usualShare = 0.05;

  std::optional<double> share;
  std::optional<std::uint32_t> keep;
  std::string lump = "Other";
  std::vector<std::vector<std::string>> common;  ///< For each column, sorted.

  void options(Options& option) override {
    option("share", share, "A label is rare below this share of the known cells. With neither option, 0.05.")
        .between(0, 1);
    option("keep", keep, "A label is rare beyond the commonest so many. Of equally common ones, the first stay.")
        .atLeast(1);
    option("label", lump, "The name for the rare labels.");
  }

  void state(Archive& archive) override {
    archive("common", common);
    archive.require(common.size() == columns.size() && std::ranges::all_of(common, std::ranges::is_sorted),
                    "sorted labels for each column");
  }

  void learn(const Table& table, Run& run) override {
    for (const std::string& name : columns) {
      const Column cells = asText(table[name]);
      const std::size_t known = cells.size() - cells.missingCount();
      common.push_back(commonLabels(categorize(cells), known));
      if (common.back().empty() && known > 0) {
        run.notice("all_rare", name, "Every label of {} is rare, so it is left as it is. Lower share, or set keep.",
                   name);
      }
    }
  }

  std::vector<std::string> commonLabels(const Categories& categories, std::size_t known) const {
    std::vector<Row> order = rowRange(0, categories.counts.size());
    const double least = share.value_or(keep ? 0 : usualShare);
    std::erase_if(order, [&](Row code) {
      return static_cast<double>(categories.counts[code]) / static_cast<double>(known) < least;
    });
    std::ranges::stable_sort(order, std::greater(), [&](Row code) { return categories.counts[code]; });
    if (keep && order.size() > *keep) order.resize(*keep);
    std::ranges::sort(order);
    return textsOf(categories.values.take(std::move(order)));
  }

  Column rewrite(const Table& table, std::size_t index, Run& /*run*/) const override {
    const Column& cells = table[columns[index]];
    if (common[index].empty()) return cells;
    return mapDistinct(asText(cells), [&](const Column& labels) {
      TextBuilder lumped;
      for (Row row = 0; row < labels.size(); ++row) {
        if (labels.isMissing(row)) {
          lumped.add(std::nullopt);
        } else {
          lumped.add(std::ranges::binary_search(common[index], labels.label(row)) ? labels.label(row) : lump);
        }
      }
      return std::move(lumped).finish();
    });
  }

  std::string summary(const std::string& cells, const std::string& where) const override {
    return say("Lumped {} of {} into {}.", cells, where, inQuotes(lump));
  }
};

template StepType defineStep<LumpRare>();

}  // namespace tw
