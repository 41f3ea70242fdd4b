// An experiment: under which transform does each column lie nearest to a straight line with the target?
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "advice/judge_recipe.hpp"

namespace tw {

struct TransformScore {
  std::string_view name;
  double r2 = missing;  ///< NaN where the transform cannot take the column.
  std::string steps;    ///< A list of none or one, as JSON text.

  void fields(Archive& archive);
};

struct ColumnTransforms {
  std::string column;
  /// The plainest transform that does about as well as any.
  std::string_view best = "none";
  double gain = 0;                              ///< Its R², less that of no transform.
  std::vector<TransformScore> transforms = {};  ///< The highest R² first.

  void fields(Archive& archive);
};

struct TransformComparison {
  std::size_t rowCount = 0;
  std::vector<ColumnTransforms> columns = {};  ///< The highest gain first.

  void fields(Archive& archive);
};

struct TransformTrial : CrossValidation {
  Selector columns{{.types = types::number, .byDefault = ByDefault::measures, .target = TargetUse::never}};

  void options(Options& option);
};

/// Regresses the target on each column alone, over the rows that have both.
TransformComparison compareTransforms(const Table& table, TransformTrial trial);

}  // namespace tw
