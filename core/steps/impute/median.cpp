#include <algorithm>

#include "stats/order.hpp"
#include "stats/quantiles.hpp"
#include "steps/impute/typical.hpp"
#include "table/splice.hpp"

namespace tw {

struct ImputeMedian : TypicalImputer {
  static constexpr StepInfo info{
      .name = "impute.median",
      .title = "Fill with the median",
      .help =
          "Fills missing numbers, or the dates that you name, with the middle value, which a few extreme values do not "
          "move.",
      .keywords = "missing, middle, blank, null, fillna, impute",
      .example = R"({ "columns": ["age", "income"], "by": ["plan"] })",
      .reference = "scikit-learn SimpleImputer; pandas groupby",
      .differences = "A column with no known value is kept, not dropped. Of two middle dates, it takes the earlier.",
      .takes = {.types = types::number | types::date, .defaultTypes = types::number},
      .stateHolds = Holds::values,
  };

  Column typicalOf(const Column& cells, const Groups& groups) const override {
    if (cells.type() == ColumnType::number) return statisticOf(cells, groups, median, median(cells));
    std::vector<Row> middles;
    middles.reserve(groups.size() + 1);
    for (std::size_t group = 0; group < groups.size(); ++group) middles.push_back(middleRow(cells, groups[group]));
    middles.push_back(middleRow(cells, rowRange(0, cells.size())));
    return detach(cells.take(std::move(middles)));
  }

  /// A real cell, so that a day stays a day and a time keeps its offset. It is missing only if all of `rows` are.
  static Row middleRow(const Column& dates, std::span<const Row> rows) {
    std::vector<double> times;
    times.reserve(rows.size());
    for (const Row row : rows) times.push_back(dates.number(row));
    const std::size_t known = times.size() - std::ranges::count_if(times, isMissing);
    return rows[sortedRows(times)[known > 0 ? (known - 1) / 2 : 0]];
  }

  std::string_view noun() const override { return "median"; }
};

template StepType defineStep<ImputeMedian>();

}  // namespace tw
