// A view's filters, which are run as a formula: `rows.filter` with that formula keeps the very same rows.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "table/literal.hpp"
#include "table/table.hpp"

namespace tw {

/// Keeps the rows whose cell is one of `values`, or lies within the bounds. A date's bounds are milliseconds of 1970.
struct Filter {
  std::string column;
  std::optional<std::vector<Literal>> values = std::nullopt;
  std::optional<double> min = std::nullopt;
  std::optional<double> max = std::nullopt;
  std::optional<double> above = std::nullopt;
  std::optional<double> below = std::nullopt;

  /// Whether the table has the column, with a type that the filter can judge.
  bool fits(const Table& table) const;

  void fields(Archive& archive);
};

/// A formula that is true where all of the filters pass.
std::string formulaOf(std::span<const Filter> filters, const Table& table);

}  // namespace tw
