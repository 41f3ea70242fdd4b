// What scalers and transforms share: each number of a column becomes another, by a function that can be undone.
#pragma once

#include <span>

#include "steps/step.hpp"

namespace tw {

inline constexpr Takes numberColumns{.types = types::number};
/// For steps that combine columns, and would mix the target into the features.
inline constexpr Takes numberFeatures{.types = types::number, .target = TargetUse::never};

/// Calls `work` on each index of `count` columns of `rows` rows, in parallel, with progress.
void forEachColumn(std::size_t count, std::size_t rows, FunctionRef<void(std::size_t)> work);

/// `cells.mapNumbers(change)`, with a missing cell for each infinite result.
Column finiteNumbers(const Column& cells, FunctionRef<void(std::size_t, std::span<double>)> change);

/// What to say of a value that a function gives no number for.
struct Domain {
  std::string_view fault = "gives a result too large for a number";  ///< Ends "...has 0 on line 3, which".
  std::string_view wayOut = "Treat the outliers first.";
};

/// Accounts for the cells that are known in `before` and missing in `after`: an error at fit, and later a notice.
void reportLostCells(const Table& table, const Field& before, const Column& after, const Domain& domain, Run& run);

class MappingStep : public Step {
 public:
  Table fit(const Table& table, Run& run) final;
  Table apply(const Table& table, Run& run) const final;
  Table invert(const Table& table) const override;

 protected:
  /// Changes values of the column `index` in place. Where there is no result, they become NaN or infinite.
  virtual void forward(std::size_t index, std::span<double> values) const = 0;
  virtual void backward(std::size_t index, std::span<double> values) const = 0;

  /// The report's sentence, given the names of the columns.
  virtual std::string summary(const std::string& names) const = 0;

  virtual Domain domain() const { return {}; }
};

}  // namespace tw
