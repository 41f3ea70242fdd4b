#pragma once

#include <string>

#include "steps/step.hpp"

namespace tw {

/// A step that gives some cells of each of its columns other values, and counts them.
struct Rewriting : Step {
  /// The new cells of `columns[index]`.
  virtual Column rewrite(const Table& table, std::size_t index, Run& run) const = 0;

  /// The report's sentence, from "3 cells" and "Age and Fare".
  virtual std::string summary(const std::string& cells, const std::string& where) const = 0;

  Table apply(const Table& table, Run& run) const override;
};

}  // namespace tw
