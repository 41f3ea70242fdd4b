#include <algorithm>

#include "csv/convert.hpp"
#include "steps/listing.hpp"
#include "steps/values/matching.hpp"
#include "steps/values/rewriting.hpp"
#include "table/splice.hpp"

namespace tw {

struct ReplaceValues : Rewriting {
  static constexpr StepInfo info{
      .name = "values.replace",
      .title = "Replace values",
      .help =
          "Replaces whole cells, all at once. A column whose every value is replaced by numbers or booleans takes "
          "that type, and one that gets a value of another type becomes text.",
      .keywords = "recode, map, substitute, find and replace, translate",
      .example = R"({"columns": ["plan"], "map": {"basic": "free"}})",
      .reference = "pandas replace",
      .takes = {.target = TargetUse::likeAnyOther},
      .needs = Needs::anyTypes,
      .learns = false,
      .optionsHold = Holds::values,
  };

  std::map<std::string, Literal> map;
  std::vector<std::optional<ColumnType>> newTypes;
  std::vector<Literal> olds;
  std::vector<Literal> news;

  void options(Options& option) override {
    option("map", map, "The new value for each old one; null makes it missing.").required();
  }

  void state(Archive& archive) override {
    archive("types", newTypes);
    archive.require(newTypes.size() == columns.size(), "a type or null for each column");
    if (archive.loads()) listPairs();
  }

  void listPairs() {
    for (const auto& [old, value] : map) {
      olds.push_back({old});
      news.push_back(value);
    }
  }

  void learn(const Table& table, Run& /*run*/) override {
    listPairs();
    for (const std::string& name : columns) {
      const ColumnType type = typeAfter(table[name]);
      newTypes.push_back(type == table[name].type() ? std::nullopt : std::optional(type));
    }
  }

  ColumnType typeAfter(const Column& cells) const {
    Matches matches = matchesOf(cells, olds);
    std::ranges::sort(matches.values);
    matches.values.erase(std::ranges::unique(matches.values).begin(), matches.values.end());
    std::vector<Literal> used;
    for (const Row index : matches.values) {
      if (!news[index].isMissing()) used.push_back(news[index]);
    }
    const auto all = [&]<class T>(T) {
      return std::ranges::all_of(used, [](const Literal& each) { return std::holds_alternative<T>(each.value); });
    };
    if (!used.empty() && matches.rows.size() + cells.missingCount() == cells.size()) {
      if (all(0.0)) return ColumnType::number;
      if (all(false)) return ColumnType::boolean;
    }
    return cellsOf(used, cells.type()).misfit ? ColumnType::text : cells.type();
  }

  Column rewrite(const Table& table, std::size_t index, Run& run) const override {
    const std::string& name = columns[index];
    const Column& cells = table[name];
    const ColumnType type = newTypes[index].value_or(cells.type());
    const Matches matches = matchesOf(cells, olds);
    if (matches.rows.empty() && type == cells.type()) return cells;
    const Column replacements = cellsOf(news, type).cells.take(matches.values);
    const Column result = patch(convertLosslessly(cells, type).cells, matches.rows, replacements);
    std::vector<Row> lost = result.missingRows();
    std::erase_if(lost, [&](Row row) {
      const auto match = std::ranges::lower_bound(matches.rows, row);
      if (match == matches.rows.end() || *match != row) return cells.isMissing(row);
      return news[matches.values[match - matches.rows.begin()]].isMissing();
    });
    if (!lost.empty()) {
      run.notice("unseen_values", name, "{} is of the type {}, and the map has no such value for {}: now missing.",
                 name, nameOf(type), listedCells(table, cells, lost));
    }
    return result;
  }

  std::string summary(const std::string& cells, const std::string& where) const override {
    return say("Replaced {} of {}.", cells, where);
  }
};

template StepType defineStep<ReplaceValues>();

}  // namespace tw
