#include <cmath>

#include "stats/order.hpp"
#include "steps/impute/sequence.hpp"

namespace tw {

struct ImputeInterpolate : SequenceImputer {
  static constexpr StepInfo info{
      .name = "impute.interpolate",
      .title = "Fill along a line",
      .help =
          "Fills a gap along the straight line between the known values on either side. A gap at the end takes "
          "the last value, and one at the start stays. It suits measurements that change smoothly.",
      .keywords = "missing, linear, interpolation, time series, impute",
      .example = R"({ "columns": ["income"], "along": "joined" })",
      .reference = "pandas interpolate",
      .differences = "A gap longer than maxGap is left whole, where pandas' limit fills its first cells.",
      .takes = {.types = types::number},
      .scope = Scope::table,
      .learns = false,
  };

  std::optional<std::string> along;

  void methodOptions(Options& option) override {
    option("along", along, "A column of numbers or dates that places the rows. Without it they are evenly spaced.")
        .column();
    SequenceImputer::methodOptions(option);
  }

  void learnMethod(const Table& table, Run& run) override {
    if (along) run.reads(table, *along, types::number | types::date);
  }

  void arrange(const Table& table, std::vector<Row>& rows) const override {
    if (!along) return;
    const Column& places = table[*along];
    std::erase_if(rows, [&](Row row) { return places.isMissing(row); });
    rows = *compose(shareRows(rows), shareRows(sortedRows(places.take(rows).numbers())));
  }

  Column bridge(const Table& table, const Column& cells, std::span<const Stretch> stretches) const override {
    std::vector<double> values = cells.numbers();
    const std::vector<double> places = along ? table[*along].numbers() : std::vector<double>();
    for (const auto& [rows, before, after] : stretches) {
      if (!before) continue;
      const Row last = after.value_or(*before);
      for (std::size_t i = 0; i < rows.size(); ++i) {
        const double share = along ? shareOf(places[rows[i]], places[*before], places[last])
                                   : static_cast<double>(i + 1) / static_cast<double>(rows.size() + 1);
        values[rows[i]] = std::lerp(values[*before], values[last], share);
      }
    }
    return Column::ofNumbers(std::move(values));
  }

  static double shareOf(double place, double from, double to) {
    const double length = to / 2 - from / 2;
    return length == 0 ? 0.5 : (place / 2 - from / 2) / length;
  }

  std::string method() const override { return along ? say("a line along {}", *along) : "a line across each gap"; }
};

template StepType defineStep<ImputeInterpolate>();

}  // namespace tw
