// The functions and operators of formulas.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "base/parallel.hpp"
#include "table/column.hpp"

namespace tw {

/// Columns of one length, of the types that the function takes.
using Arguments = std::span<const Column>;

/// One form of a function. Of several with one name, the first that fits is used.
struct Function {
  std::string_view name;
  /// A letter for each argument: `n`umber, `t`ext, `b`oolean, `d`ate; `w` for anything, as it is written; `a` for any
  /// type, and `s` for any type that all the `s` share. A last `+` lets the one before it repeat.
  std::string_view takes;
  Column (*compute)(Arguments);
  /// Why the result can be missing where no argument is; empty where it cannot be, or is meant to be.
  std::string_view undefinedBy = "";
};

std::span<const Function> numberFunctions();
std::span<const Function> logicFunctions();
std::span<const Function> textFunctions();
std::span<const Function> dateFunctions();

/// A boolean column from 0, 1 and NaN.
inline Column booleansOf(std::vector<double> values) {
  return Column({.type = ColumnType::boolean, .values = Packed(std::move(values))});
}

inline bool anyMissingAt(Arguments arguments, Row row) {
  for (const Column& argument : arguments) {
    if (argument.isMissing(row)) return true;
  }
  return false;
}

/// `compute(row)` for each row that has all its arguments, and NaN for the others.
inline std::vector<double> numbersByRow(Arguments arguments, FunctionRef<double(Row)> compute) {
  std::vector<double> values(arguments[0].size());
  parallelFor(values.size(), rowsPerPiece, [&](Row begin, Row end) {
    for (Row row = begin; row < end; ++row) values[row] = anyMissingAt(arguments, row) ? missing : compute(row);
  });
  return values;
}

}  // namespace tw
