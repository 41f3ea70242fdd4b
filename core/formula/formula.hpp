// The expression language of columns.derive and rows.filter, which docs/formulas.md describes.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "formula/parser.hpp"
#include "table/table.hpp"

namespace tw {

/// Rows whose result is missing though their cells were there.
struct Undefined {
  std::string cause;  ///< "division by zero"
  std::size_t count = 0;
  Row first = 0;
};

struct Evaluation {
  Column cells;
  std::vector<Undefined> undefined;
};

class Formula {
 public:
  Formula() = default;

  /// Fails, pointing at the place, where `source` does not parse.
  explicit Formula(std::string source);

  /// The names of the columns that it reads, each once.
  std::vector<std::string> columns() const;

  /// The type of its result. Fails where the table lacks a column, or has one of a type that does not fit.
  ColumnType check(const Table& table) const;

  /// Its value in every row, computed a column at a time.
  Evaluation evaluate(const Table& table) const;

  /// The same for a formula that must give true or false.
  Evaluation test(const Table& table) const;

 private:
  std::string source_;
  std::vector<Term> terms_;
};

/// The rows where a boolean column is true.
std::vector<Row> rowsWhereTrue(const Column& booleans);

}  // namespace tw
