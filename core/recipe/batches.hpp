#pragma once

#include <map>
#include <optional>
#include <string>
#include <utility>

#include "recipe/recipe.hpp"

namespace tw {

/// Applies a recipe to a file a batch at a time. Written end to end, the results are those of the whole file: a batch
/// that would make them differ is refused.
class BatchRun {
 public:
  /// Under `writesCommas`, a column may not turn from numbers into text, since text keeps its decimal points.
  BatchRun(Recipe recipe, std::optional<bool> keepRows, bool writesCommas)
      : recipe_(std::move(recipe)), keepRows_(keepRows), writesCommas_(writesCommas) {}

  Applied apply(const Table& batch);

 private:
  /// How a column of the result has been written so far.
  struct Written {
    std::optional<bool> asNumbers;
    std::optional<DateKind> dateKind;
  };

  bool reaches(const std::string& column, const Table& result) const;
  void requireSameWriting(const Field& field);

  Recipe recipe_;
  std::optional<bool> keepRows_;
  bool writesCommas_;
  std::map<std::string, Written> written_;
};

}  // namespace tw
