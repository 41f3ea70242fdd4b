#include "steps/impute/sequence.hpp"

namespace tw {

struct ImputeCarry : SequenceImputer {
  static constexpr StepInfo info{
      .name = "impute.carry",
      .title = "Fill down or up",
      .help =
          "Carries the last known value forward into the gaps below it, or the next one backward. It suits rows "
          "in order of time, and labels that a spreadsheet shows only once.",
      .keywords = "missing, forward fill, ffill, bfill, last observation, locf, fill down, impute",
      .example = R"({ "columns": ["city"] })",
      .reference = "pandas ffill and bfill",
      .differences = "A gap longer than maxGap is left whole, where pandas' limit fills its first cells.",
      .scope = Scope::table,
      .learns = false,
  };

  enum class Direction : std::uint8_t { forward, backward };
  friend constexpr auto namesOf(Direction) { return std::to_array<std::string_view>({"forward", "backward"}); }

  Direction direction = Direction::forward;

  void methodOptions(Options& option) override {
    option("direction", direction, "Forward takes the value above a gap, and backward the one below it.");
    SequenceImputer::methodOptions(option);
  }

  Column bridge(const Table& /*table*/, const Column& cells, std::span<const Stretch> stretches) const override {
    std::vector<Row> sources = rowRange(0, cells.size());
    for (const Stretch& stretch : stretches) {
      const std::optional<Row> source = direction == Direction::forward ? stretch.before : stretch.after;
      for (const Row row : stretch.rows) sources[row] = source.value_or(row);
    }
    return cells.take(std::move(sources));
  }

  std::string method() const override {
    return direction == Direction::forward ? "the last value before each" : "the next value after each";
  }
};

template StepType defineStep<ImputeCarry>();

}  // namespace tw
