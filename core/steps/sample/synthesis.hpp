// SMOTE (Chawla and others 2002) and its kin, which differ only in which rows they start from.
#pragma once

#include "steps/sample/nearness.hpp"

namespace tw {

class Synthesiser : public RatioBalancer {
 public:
  void options(Options& option) override;

 protected:
  /// How many of a row's nearest rows, of any class, decide its weight. With none, all rows weigh alike.
  virtual std::size_t judgeCount() const { return 0; }

  /// How often a row starts a new one, given that `strangers` of its `judges` are of other classes.
  virtual double weight(std::size_t /*strangers*/, std::size_t /*judges*/) const { return 1; }

  std::uint32_t k = 5;

 private:
  Table balance(const Table& table, const Classes& classes, Run& run) const final;
  std::vector<double> weightsOf(const LabelledRows& labelled, const Classes& classes, std::size_t index,
                                Run& run) const;
  void noteIfTiny(const Classes& classes, std::size_t index, Run& run) const;

  Nearness nearness_;
};

}  // namespace tw
