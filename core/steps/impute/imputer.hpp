// What all imputers share: finding the gaps, putting values in them, the indicator columns and the report.
#pragma once

#include <string>
#include <vector>

#include "steps/step.hpp"

namespace tw {

/// For each selected column, the rows where it is missing.
using Gaps = std::vector<std::vector<Row>>;

class Imputer : public Step {
 public:
  void options(Options& option) final;
  void state(Archive& archive) final;
  void learn(const Table& table, Run& run) override;
  Table apply(const Table& table, Run& run) const override;

 protected:
  virtual void methodOptions(Options& /*option*/) {}
  virtual void methodState(Archive& /*archive*/) {}
  virtual void learnMethod(const Table& /*table*/, Run& /*run*/) {}

  /// For each selected column, a cell for each of its gaps, or one for all. A missing cell leaves its gap.
  virtual std::vector<Column> fills(const Table& table, const Gaps& gaps, const Run& run) const = 0;

  /// Ends the sentence "Filled 3 missing values of Age with...".
  virtual std::string method() const = 0;

  /// Ends the sentence "Age keeps 3 missing values, because...".
  virtual std::string_view whyLeft() const { return "it had no known value at fit"; }

 private:
  bool indicator_ = false;
  std::vector<std::string> indicatorNames_;
};

}  // namespace tw
