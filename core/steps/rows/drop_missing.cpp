#include "steps/listing.hpp"
#include "steps/step.hpp"

namespace tw {

struct DropMissing : Step {
  static constexpr StepInfo info{
      .name = "rows.dropMissing",
      .title = "Remove rows with gaps",
      .help = "Removes the rows in which any of the columns is missing, or all of them, or more than a share.",
      .keywords = "dropna, blanks, empty rows, incomplete, complete cases, listwise deletion",
      .example = R"({"columns": ["age", "income"]})",
      .reference = "pandas dropna",
      .takes = {.target = TargetUse::likeAnyOther},
      .needs = Needs::anyTypes,
      .learns = false,
  };

  enum class How : std::uint8_t { any, all };
  friend constexpr auto namesOf(How) { return std::to_array<std::string_view>({"any", "all"}); }

  How how = How::any;
  std::optional<double> share;

  void options(Options& option) override {
    option("how", how, "Whether any of the columns must be missing for a row to go, or all of them.");
    option("share", share, "Instead, remove a row where more than this share of them is missing.").atLeast(0).below(1);
  }

  Table apply(const Table& table, Run& run) const override {
    std::vector<std::uint32_t> gaps(table.rowCount());
    std::size_t judged = 0;
    for (const std::string& name : columns) {
      if (table.field(name).standIn) continue;
      ++judged;
      for (const Row row : table[name].missingRows()) ++gaps[row];
    }
    std::vector<Row> kept;
    for (Row row = 0; row < gaps.size(); ++row) {
      if (gaps[row] == 0 || !tooMany(gaps[row], judged)) kept.push_back(row);
    }
    const Table result = run.keepOnly(table, std::move(kept));
    if (result.rowCount() == 0 && table.rowCount() > 0) {
      run.notice("no_rows_left", "", "Every row has such gaps. Name fewer columns, or fill the gaps instead.");
    }
    run.summarise("Removed {} with gaps in {}.", counted(table.rowCount() - result.rowCount(), "row"),
                  listedColumns(columns.names()));
    return result;
  }

  bool tooMany(std::size_t gaps, std::size_t judged) const {
    if (share) return static_cast<double>(gaps) / static_cast<double>(judged) > *share;
    return how == How::any || gaps == judged;
  }
};

template StepType defineStep<DropMissing>();

}  // namespace tw
