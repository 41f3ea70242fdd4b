#include "steps/values/matching.hpp"
#include "steps/values/rewriting.hpp"
#include "table/splice.hpp"
#include "table/texts.hpp"

namespace tw {

struct MergeCategories : Rewriting {
  static constexpr StepInfo info{
      .name = "categories.merge",
      .title = "Merge categories",
      .help = "Gives several labels one name, and leaves the others. A column of another type becomes text.",
      .keywords = "group, combine labels, cluster, spellings, typos, recode, collapse",
      .example = R"({"columns": ["plan"], "groups": {"paid": ["plus", "pro"]}})",
      .takes = {.defaultTypes = types::text, .target = TargetUse::likeAnyOther},
      .needs = Needs::anyTypes,
      .learns = false,
      .optionsHold = Holds::values,
  };

  std::map<std::string, std::vector<Literal>> groups;
  std::vector<Literal> olds;
  Column news;  ///< For each of `olds`.

  void options(Options& option) override { option("groups", groups, "The old labels of each new one.").required(); }

  void state(Archive& archive) override {
    if (archive.loads()) listPairs();
  }

  void learn(const Table& /*table*/, Run& /*run*/) override { listPairs(); }

  void listPairs() {
    std::map<std::string, std::string_view> groupOf;
    TextBuilder labels;
    for (const auto& [label, members] : groups) {
      for (const Literal& member : members) {
        const std::string_view first = groupOf.try_emplace(member.text(), label).first->second;
        if (first != label) {
          fail(Fault::badOption, "{} is in two groups, {} and {}. Leave it in one.", inQuotes(member.text()),
               inQuotes(first), inQuotes(label));
        }
        olds.push_back(member);
        labels.add(label);
      }
    }
    news = std::move(labels).finish();
  }

  Column rewrite(const Table& table, std::size_t index, Run& /*run*/) const override {
    const Column& cells = table[columns[index]];
    const Matches matches = matchesOf(cells, olds);
    return patch(asText(cells), matches.rows, news.take(matches.values));
  }

  std::string summary(const std::string& cells, const std::string& where) const override {
    return say("Moved {} of {} into {}.", cells, where, counted(groups.size(), "group"));
  }
};

template StepType defineStep<MergeCategories>();

}  // namespace tw
