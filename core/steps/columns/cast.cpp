#include "csv/cast.hpp"

#include "csv/date_format.hpp"
#include "steps/listing.hpp"
#include "steps/step.hpp"

namespace tw {

struct CastColumns : Step {
  static constexpr StepInfo info{
      .name = "columns.cast",
      .title = "Change the type",
      .help =
          "Turns the columns into numbers, text, booleans or dates. It reads $1,200, (45.10), 12 %, yes and no, "
          "and dates in any format that you give. Markers such as N/A become missing.",
      .keywords = "convert, parse, to number, to date, to text, money, currency, percent, astype",
      .example = R"({"columns": ["fee"], "to": "number"})",
      .takes = {.byDefault = ByDefault::required, .target = TargetUse::likeAnyOther},
      .needs = Needs::anyTypes,
      .learns = false,
  };

  enum class OnFailure : std::uint8_t { error, missing };
  friend constexpr auto namesOf(OnFailure) { return std::to_array<std::string_view>({"error", "missing"}); }

  enum class Percent : std::uint8_t { fraction, number };
  friend constexpr auto namesOf(Percent) { return std::to_array<std::string_view>({"fraction", "number"}); }

  ColumnType to = ColumnType::number;
  OnFailure onFailure = OnFailure::error;
  Percent percent = Percent::fraction;
  std::optional<DecimalMark> decimal;
  bool mixedMarks = false;
  std::optional<std::string> unit;
  std::optional<DateOrder> dateOrder;
  std::optional<std::string> format;
  std::vector<Notation> notations;

  void options(Options& option) override {
    option("to", to, "The new type.").required();
    option("onFailure", onFailure, "Whether a cell that has no such value is an error or becomes missing.");
    option("percent", percent, "Whether 12 % is the fraction 0.12 or the number 12.");
    option("decimal", decimal, "The decimal mark. Left out, it is worked out from the column.");
    option("mixedMarks", mixedMarks, "Read both 1.5 and 1,5. A cell that could be either, such as 1,250, then fails.");
    option("unit", unit, "Text to take off the end of each number, such as kg.");
    option("dateOrder", dateOrder, "Whether the day or the month comes first. Left out, it is worked out.");
    option("format", format, "How dates are written, as in %d.%m.%Y %H:%M or DD.MM.YYYY HH:mm.");
  }

  void state(Archive& archive) override {
    archive("notations", notations);
    archive.require(notations.size() == columns.size(), "a notation for each column");
  }

  void learn(const Table& table, Run& /*run*/) override {
    if (format && to != ColumnType::date) fail(Fault::badOption, R"(the option "format" is for to: "date" only.)");
    if (unit && to != ColumnType::number) fail(Fault::badOption, R"(the option "unit" is for to: "number" only.)");
    if (format) DateFormat{*format};
    const ReadOptions file = readingOf(table);
    for (const std::string& name : columns) {
      Notation& notation = notations.emplace_back(notationOf({name, bare(table[name])}, to, file));
      if (decimal) notation.decimal = *decimal;
      if (dateOrder) notation.dateOrder = dateOrder;
    }
  }

  Table apply(const Table& table, Run& run) const override {
    TableEdit edit(table);
    std::size_t lost = 0;
    for (std::size_t i = 0; i < columns.size(); ++i) {
      const Column& before = table[columns[i]];
      if (before.type() == to) continue;
      const Cast after = cast(bare(before), {to, notations[i], format, percent == Percent::fraction, mixedMarks});
      if (!after.failed.empty()) reportFailures(table, i, after.failed, run);
      lost += after.cells.missingCount() - before.missingCount();
      run.changed(before.size() - before.missingCount());
      edit.set(columns[i], after.cells);
    }
    run.summarise("Changed {} to the type {}{}.", listedColumns(columns.names()), nameOf(to),
                  lost > 0 ? say(", which left {} missing", counted(lost, "more cell")) : "");
    return std::move(edit).finish();
  }

  Column bare(const Column& cells) const { return withoutUnit(cells, unit.value_or("")); }

  void reportFailures(const Table& table, std::size_t index, std::span<const Row> failed, Run& run) const {
    const std::string& name = columns[index];
    const Column& cells = table[name];
    if (to == ColumnType::date && !format && !notations[index].dateOrder) requireNoOrder(table, name, failed);
    const std::string what = say("{} that cannot be read as a {}", counted(failed.size(), "cell"), nameOf(to));
    if (onFailure == OnFailure::error) {
      fail(Fault::badData, R"(column {} has {}: {}. Mend the text first{}, or set onFailure: "missing".)",
           inQuotes(name), what, listedCells(table, cells, failed, 10),
           to == ColumnType::date ? ", give its format" : "");
    }
    run.notice("cast_failed", name, "{} had {}, now missing: {}.", name, what, listedCells(table, cells, failed, 20));
  }

  /// A date that could be read in two ways is not a fault of the cell, so it is never made missing.
  static void requireNoOrder(const Table& table, const std::string& name, std::span<const Row> failed) {
    for (const Row row : failed) {
      const std::string text = table[name].text(row);
      if (!isDateInSomeOrder(text)) continue;
      fail(Fault::badData,
           R"(nothing says whether the day or the month comes first in column {}, which has {} on {}. )"
           R"(Set dateOrder to "dmy" or "mdy".)",
           inQuotes(name), inQuotes(text), table.lineage().place(row));
    }
  }
};

template StepType defineStep<CastColumns>();

}  // namespace tw
