#pragma once

#include "base/random.hpp"
#include "table/column.hpp"
#include "table/groups.hpp"

namespace tw {

/// The rows of each class, where `target` is text or has few values, and else all known rows; then any with no target.
Groups strataOf(const Column& target);

/// Deals the rows at random into `count` folds for cross-validation. The rows with a known `target` are shared out
/// evenly and so, where it has few values, are those of each value.
Groups dealFolds(const Column& target, std::size_t count, Random random);

}  // namespace tw
