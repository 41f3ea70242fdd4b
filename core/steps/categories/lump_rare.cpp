#include <algorithm>

#include "steps/values/rewriting.hpp"
#include "table/categories.hpp"
#include "table/distinct.hpp"
#include "table/texts.hpp"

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
      common.push_back(commonLabels(categorize(cells, CategoryOrder::firstSeen), known));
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
    if (keep && order.size() > *keep) {
      std::ranges::nth_element(order, order.begin() + *keep, [&](Row a, Row b) {
        const std::vector<std::size_t>& counts = categories.counts;
        return counts[a] != counts[b] ? counts[a] > counts[b] : sortsBefore(categories.values, a, b);
      });
      order.resize(*keep);
    }
    return textsOf(categorize(categories.values.take(std::move(order))).values);
  }

  Column rewrite(const Table& table, std::size_t index, Run& /*run*/) const override {
    const Column& cells = table[columns[index]];
    if (common[index].empty()) return cells;
    TextBuilder builder;
    for (const std::string& label : common[index]) builder.add(label);
    builder.add(lump);
    const Column labels = std::move(builder).finish();
    std::vector<std::int32_t> codes = lookUp(asText(cells), labels);
    std::ranges::replace(codes, -1, static_cast<std::int32_t>(common[index].size()));
    for (const Row row : cells.missingRows()) codes[row] = -1;
    return spread(labels, codes);
  }

  std::string summary(const std::string& cells, const std::string& where) const override {
    return say("Lumped {} of {} into {}.", cells, where, inQuotes(lump));
  }
};

template StepType defineStep<LumpRare>();

}  // namespace tw
