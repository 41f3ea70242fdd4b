// What steps that compute on columns of numbers share.
#pragma once

#include <span>
#include <string_view>

#include "steps/run.hpp"
#include "steps/selector.hpp"

namespace tw {

inline constexpr Takes numberColumns{.types = types::number, .byDefault = ByDefault::measures};
/// For steps that combine columns, and would mix the target into the features.
inline constexpr Takes numberFeatures{
    .types = types::number, .byDefault = ByDefault::measures, .target = TargetUse::never};

/// Calls `work` on each index of `count` columns of `rows` rows, in parallel, with progress.
void forEachColumn(std::size_t count, std::size_t rows, FunctionRef<void(std::size_t)> work);

/// `cells.mapNumbers(change)`, with a missing cell for each infinite result.
Column finiteNumbers(const Column& cells, FunctionRef<void(std::size_t, std::span<double>)> change);

/// The cells that are known in one column, and missing in what was made of it.
struct Loss {
  std::size_t count = 0;
  Row first = 0;
};

Loss lostCells(const Column& before, const Column& after);

/// What to say of a value that a function gives no number for.
struct Domain {
  std::string_view fault = "gives a result too large for a number";  ///< Ends "...has 0 on line 3, which".
  std::string_view wayOut = "Treat the outliers first.";
};

/// Accounts for lost cells: an error at fit, and later a notice.
void reportLostCells(const Table& table, const Field& before, const Column& after, const Domain& domain, Run& run);

}  // namespace tw
