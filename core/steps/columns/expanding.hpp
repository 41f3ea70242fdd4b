#pragma once

#include <string>
#include <vector>

#include "steps/step.hpp"

namespace tw {

/// A step that makes several new columns from each of its own, and puts them after it.
struct Expanding : Step {
  bool drop = false;
  std::vector<std::vector<std::string>> newNames;  ///< For each of `columns`.

  /// The names that it would like for the new columns of one, at fit.
  virtual std::vector<std::string> wantedNames(const Field& field) const = 0;

  /// Exactly `count` columns.
  virtual std::vector<Column> expand(const Column& cells, std::size_t count) const = 0;

  void options(Options& option) override;
  void state(Archive& archive) override;
  void learn(const Table& table, Run& run) override;
  Table apply(const Table& table, Run& run) const override;
};

}  // namespace tw
