#include <algorithm>
#include <numeric>

#include "csv/convert.hpp"
#include "steps/impute/imputer.hpp"
#include "table/categories.hpp"
#include "table/keys.hpp"
#include "table/splice.hpp"

namespace tw {

struct ImputeRandom : Imputer {
  static constexpr StepInfo info{
      .name = "impute.random",
      .title = "Fill with random known values",
      .help =
          "Draws each missing cell from the column's known values, which keeps their distribution. The draw "
          "depends on the seed and on the row's other cells, so equal rows get equal values.",
      .keywords = "missing, sample, hot deck, draw, impute",
      .example = R"({ "columns": ["age"] })",
      .stateHolds = Holds::values,
  };

  /// The different values of a column, and how many cells have each or an earlier one.
  struct Urn {
    Column values;
    std::vector<std::size_t> totals;

    Row draw(Random random) const {
      return std::ranges::upper_bound(totals, random.below(totals.back())) - totals.begin();
    }

    void fields(Archive& archive) {
      archive("values", values);
      archive("totals", totals);
      archive.require(
          totals.size() == values.size() && std::ranges::is_sorted(totals) && (totals.empty() || totals.front() > 0),
          "a count for each value");
    }
  };

  std::vector<Urn> urns;
  std::vector<Input> keys;  ///< The columns that tell rows apart. A new table may lack some.

  void methodState(Archive& archive) override {
    archive("urns", urns);
    archive("keys", keys);
    archive.require(urns.size() == columns.size(), "values for each column");
  }

  void learnMethod(const Table& table, Run& /*run*/) override {
    for (const std::string& name : columns) {
      Categories categories = categorize(table[name]);
      std::partial_sum(categories.counts.begin(), categories.counts.end(), categories.counts.begin());
      urns.push_back({.values = detach(categories.values), .totals = std::move(categories.counts)});
    }
    for (const Field& field : table.fields()) {
      if (field.role != Role::target) keys.push_back({.name = field.name, .type = field.cells.type()});
    }
  }

  std::vector<Column> fills(const Table& table, const Gaps& gaps, const Run& run) const override {
    std::vector<Column> cells;
    for (const Input& key : keys) {
      if (table.find(key.name)) cells.push_back(convertLosslessly(table[key.name], key.type).cells);
    }
    const std::vector<std::uint64_t> hashes = hashRows(cells, table.rowCount());
    std::vector<Column> drawn;
    for (std::size_t c = 0; c < urns.size(); ++c) {
      if (urns[c].totals.empty()) {
        drawn.push_back(Column::allMissing(urns[c].values.type(), 1));
        continue;
      }
      std::vector<Row> picks = gaps[c];
      for (Row& pick : picks) pick = urns[c].draw(run.random(hashes[pick] + hashText(columns[c])));
      drawn.push_back(urns[c].values.take(std::move(picks)));
    }
    return drawn;
  }

  std::string method() const override { return "known values drawn at random"; }
};

template StepType defineStep<ImputeRandom>();

}  // namespace tw
