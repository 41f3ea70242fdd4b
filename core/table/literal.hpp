#pragma once

#include <string>
#include <variant>

#include "table/column.hpp"

namespace tw {

/// One value as JSON has it: null, a number, a boolean, or text, which may spell a date.
struct Literal {
  std::variant<std::monostate, double, bool, std::string> value;

  static Literal of(const Column& column, Row row);

  bool isMissing() const { return value.index() == 0; }

  /// As it would be written to a file; empty where missing.
  std::string text() const;

  bool operator==(const Literal&) const = default;

  void fields(Archive& archive);
};

}  // namespace tw
