#include "formula/formula.hpp"

#include <algorithm>
#include <map>

#include "base/archive.hpp"
#include "base/progress.hpp"
#include "formula/signature.hpp"
#include "formula/tokens.hpp"
#include "table/distinct.hpp"

namespace tw {
namespace {

Operand constantOf(const Literal& value) {
  Column cell = Column::allMissing(ColumnType::number, 1);
  if (const auto* number = std::get_if<double>(&value.value)) cell = Column::ofNumbers({*number});
  if (const auto* flag = std::get_if<bool>(&value.value)) cell = booleansOf({*flag ? 1.0 : 0.0});
  if (const auto* text = std::get_if<std::string>(&value.value)) {
    cell = Column::ofTexts(std::array{std::optional(*text)});
  }
  return {.cells = cell, .constant = true, .null = value.isMissing()};
}

Column inRows(const Operand& operand, std::size_t count) {
  return operand.constant && count != 1 ? repeated(operand.cells, count) : operand.cells;
}

Operand compute(const Function& function, std::span<const Operand> operands) {
  const auto varies = [](const Operand& operand) { return !operand.constant; };
  const auto varying = std::ranges::find_if(operands, varies);
  const auto with = [&](const Column& cells) {
    std::vector<Column> arguments;
    for (const Operand& operand : operands) arguments.push_back(inRows(operand, cells.size()));
    if (varying != operands.end()) arguments[varying - operands.begin()] = cells;
    return function.compute(arguments);
  };
  if (varying == operands.end()) return {.cells = with(operands[0].cells), .constant = true};
  const Column& cells = varying->cells;
  const bool byLabel = cells.type() == ColumnType::text && std::ranges::count_if(operands, varies) == 1;
  return {.cells = byLabel ? mapDistinct(cells, with) : with(cells)};
}

/// A stack machine whose operands are whole columns.
class Evaluator {
 public:
  Evaluator(std::string_view source, FunctionRef<Column(const Term&)> columnOf, std::size_t rowCount)
      : source_(source), columnOf_(columnOf), rowCount_(rowCount) {}

  Evaluation run(std::span<const Term> terms) {
    for (const Term& term : terms) {
      if (term.kind == Term::Kind::value) stack_.push_back(constantOf(term.value));
      if (term.kind == Term::Kind::column) stack_.push_back({columnOf_(term)});
      if (term.kind == Term::Kind::call) call(term);
    }
    Evaluation result{.cells = inRows(stack_.at(0), rowCount_), .undefined = {}};
    for (const auto& [cause, rows] : undefined_) {
      // A row that `if` or `coalesce` gave another value is of no concern.
      Undefined lost{.cause = std::string(cause)};
      for (const Row row : result.cells.missingRows()) {
        if (rows[row] && lost.count++ == 0) lost.first = row;
      }
      if (lost.count > 0) result.undefined.push_back(std::move(lost));
    }
    return result;
  }

 private:
  void call(const Term& term) {
    checkpoint();
    const std::span operands = std::span(stack_).last(term.arguments);
    const Function& function = resolve(source_, term, operands);
    Operand result = compute(function, operands);
    if (!function.undefinedBy.empty() && result.cells.missingCount() > 0) noteUndefined(function, operands, result);
    stack_.resize(stack_.size() - term.arguments);
    stack_.push_back(std::move(result));
  }

  void noteUndefined(const Function& function, std::span<const Operand> operands, const Operand& result) {
    std::vector<bool>& rows = undefined_.try_emplace(function.undefinedBy, rowCount_).first->second;
    for (const Row row : inRows(result, rowCount_).missingRows()) {
      const auto lacks = [&](const Operand& operand) { return operand.cells.isMissing(operand.constant ? 0 : row); };
      if (std::ranges::none_of(operands, lacks)) rows[row] = true;
    }
  }

  std::string_view source_;
  FunctionRef<Column(const Term&)> columnOf_;
  std::size_t rowCount_;
  std::vector<Operand> stack_;
  std::map<std::string_view, std::vector<bool>> undefined_;
};

const Column& columnNamed(const Table& table, std::string_view source, const Term& term) {
  if (!table.find(term.name)) {
    failInFormula(source, term.at, say("the table has no column {}", inQuotes(term.name)),
                  suggestion(term.name, table.names()));
  }
  return table[term.name];
}

}  // namespace

Formula::Formula(std::string source) : source_(std::move(source)), terms_(parseFormula(source_)) {}

std::vector<std::string> Formula::columns() const {
  Dictionary seen;
  std::vector<std::string> names;
  for (const Term& term : terms_) {
    if (term.kind == Term::Kind::column && static_cast<std::size_t>(seen.add(term.name)) == names.size()) {
      names.push_back(term.name);
    }
  }
  return names;
}

ColumnType Formula::check(const Table& table) const {
  // Types do not depend on the cells, so a run on no rows finds every fault.
  const auto noRows = [&](const Term& term) { return Column::allMissing(columnNamed(table, source_, term).type(), 0); };
  return Evaluator(source_, noRows, 0).run(terms_).cells.type();
}

Evaluation Formula::evaluate(const Table& table) const {
  const auto allRows = [&](const Term& term) { return columnNamed(table, source_, term); };
  return Evaluator(source_, allRows, table.rowCount()).run(terms_);
}

Evaluation Formula::test(const Table& table) const {
  Evaluation result = evaluate(table);
  if (result.cells.type() != ColumnType::boolean) {
    failInFormula(source_, terms_.back().at, say("the result is of the type {}", nameOf(result.cells.type())),
                  "It must be true or false, as that of age >= 18 is.");
  }
  return result;
}

}  // namespace tw
