#include "csv/convert.hpp"
#include "steps/step.hpp"
#include "steps/values/row_mark.hpp"
#include "table/splice.hpp"

namespace tw {

struct EditValue : Step {
  static constexpr StepInfo info{
      .name = "values.edit",
      .title = "Edit one cell",
      .help =
          "Sets one cell of one row of the file, whatever earlier steps do to that row. Any other file skips the step, "
          "with a notice.",
      .keywords = "correct, change cell, type, set value, fix by hand",
      .example = R"({"column": "age", "row": 0, "value": 40})",
      .takes = {.byDefault = ByDefault::unused},
      .needs = Needs::nothing,
      .learns = false,
      .optionsHold = Holds::values,
  };

  std::string column;
  Literal value;
  RowMark mark;

  void options(Options& option) override {
    option("column", column, "The cell's column.").column().required();
    option("value", value, "The new value; null makes the cell missing.").required();
    mark.options(option);
  }

  void learn(const Table& table, Run& /*run*/) override {
    if (!mark.hash) table.indexOf(column);
    mark.learn(table);
  }

  Table apply(const Table& table, Run& run) const override {
    const std::vector<Row> rows = mark.find(table);
    if (rows.empty()) {
      run.notice("edit_skipped", column, "Skipped the edit of {}. {}", column, mark.absence(table));
      run.summarise("Skipped the edit of {}.", column);
      return table;
    }
    const Column& cells = table[column];
    const std::string place = table.lineage().place(rows.front());
    const auto [cell, misfit] = cellsOf({&value, 1}, cells.type());
    if (misfit) {
      fail(Fault::wrongType,
           "{} is not a {}, as the cells of column {} are. Write it as one, or cast the column first.",
           inQuotes(value.text()), nameOf(cells.type()), inQuotes(column));
    }
    requireSameZoning(cells, cell);
    const auto shown = [](const Column& of, Row at) { return of.isMissing(at) ? "missing" : inQuotes(of.text(at)); };
    run.summarise("Changed {} on {} from {} to {}.", column, place, shown(cells, rows.front()), shown(cell, 0));
    run.changed(rows.size());
    TableEdit edit(table);
    edit.set(column, patch(cells, rows, cell));
    return std::move(edit).finish();
  }

  /// In one column, times with no offset would be given one that they may not have.
  void requireSameZoning(const Column& cells, const Column& cell) const {
    const bool zoned = cells.dateKind() == DateKind::instant;
    if (cell.isMissing(0) || zoned == (cell.dateKind() == DateKind::instant)) return;
    fail(Fault::wrongType, "the dates of column {} have {} offset from UTC. Write {} {} one.", inQuotes(column),
         zoned ? "an" : "no", inQuotes(value.text()), zoned ? "with" : "without");
  }
};

template StepType defineStep<EditValue>();

}  // namespace tw
