// Imputers that fill with one typical value of the column, or of the row's group.
#pragma once

#include "steps/impute/imputer.hpp"
#include "table/groups.hpp"

namespace tw {

class TypicalImputer : public Imputer {
 protected:
  /// A detached cell for each group, missing where it has no known value; then one for the whole column.
  virtual Column typicalOf(const Column& cells, const Groups& groups) const = 0;

  /// "mean".
  virtual std::string_view noun() const = 0;

  /// `typicalOf` for a statistic of numbers, which passes over NaN.
  static Column statisticOf(const Column& cells, const Groups& groups, double (*ofGroup)(std::span<const double>),
                            double ofAll);

 private:
  void methodOptions(Options& option) override;
  void methodState(Archive& archive) override;
  void learnMethod(const Table& table, Run& run) override;
  std::vector<Column> fills(const Table& table, const Gaps& gaps, const Run& run) const override;
  std::string method() const override;

  Selector by_{groupColumns};
  GroupKeys keys_;
  std::vector<Column> typical_;
};

}  // namespace tw
