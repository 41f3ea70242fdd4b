#include <algorithm>

#include "csv/convert.hpp"
#include "steps/impute/imputer.hpp"

namespace tw {

struct ImputeConstant : Imputer {
  static constexpr StepInfo info{
      .name = "impute.constant",
      .title = "Fill with a given value",
      .help =
          "Fills missing cells with one value, such as 0 or \"Unknown\". Unless columns are named, it fills "
          "those of the value's type.",
      .keywords = "missing, zero, unknown, default, blank, null, fillna, impute",
      .example = R"({ "columns": ["city"], "value": "Unknown" })",
      .reference = "scikit-learn SimpleImputer",
      .needs = Needs::anyTypes,
      .learns = false,
      .optionsHold = Holds::values,
  };

  Literal value;
  std::vector<Column> cells;  ///< The value in each column's type; missing for a column that is passed over.

  void methodOptions(Options& option) override { option("value", value, "What goes in the gaps.").required(); }

  void methodState(Archive& archive) override {
    archive("values", cells);
    const auto isOne = [](const Column& cell) { return cell.size() == 1; };
    archive.require(cells.size() == columns.size() && std::ranges::all_of(cells, isOne), "a value for each column");
  }

  ColumnType ownType() const {
    if (std::holds_alternative<double>(value.value)) return ColumnType::number;
    return std::holds_alternative<bool>(value.value) ? ColumnType::boolean : ColumnType::text;
  }

  void learnMethod(const Table& table, Run& /*run*/) override {
    if (value.text().empty()) fail(Fault::badOption, "value is empty, which is what a missing cell is. Give another.");
    for (const std::string& name : columns) cells.push_back(cellFor(name, table[name]));
  }

  Column cellFor(const std::string& name, const Column& column) const {
    const bool isEmpty = column.missingCount() == column.size();
    const ColumnType type = isEmpty ? ownType() : column.type();
    const auto [cell, misfit] = cellsOf({&value, 1}, type);
    if (!columns.named() && (misfit || (type != ownType() && type != ColumnType::date))) {
      return Column::allMissing(type, 1);
    }
    if (misfit) {
      fail(Fault::wrongType, "column {} is of the type {}, and {} is not. Give another value, or add columns.cast.",
           inQuotes(name), nameOf(type), inQuotes(value.text()));
    }
    return cell;
  }

  /// A column with no value could be of any type, so each takes that of its fill here and not through the recipe.
  Table apply(const Table& table, Run& run) const override {
    TableEdit edit(table);
    for (std::size_t c = 0; c < columns.size(); ++c) {
      if (cells[c].isMissing(0)) continue;
      const auto [converted, misfit] = convertLosslessly(table[columns[c]], cells[c].type());
      if (misfit) requireType(table, table.field(columns[c]), TypeSet::of(cells[c].type()));
      edit.set(columns[c], converted);
    }
    return Imputer::apply(std::move(edit).finish(), run);
  }

  std::vector<Column> fills(const Table& /*table*/, const Gaps& /*gaps*/, const Run& /*run*/) const override {
    return cells;
  }

  std::string method() const override { return ownType() == ColumnType::text ? inQuotes(value.text()) : value.text(); }
  std::string_view whyLeft() const override { return "the value is not of its type"; }
};

template StepType defineStep<ImputeConstant>();

}  // namespace tw
