// Imputers that fit a model of each column on the others, in rounds.
#pragma once

#include "models/imputers/chain.hpp"
#include "steps/features.hpp"
#include "steps/impute/predicting.hpp"

namespace tw {

class ChainedImputer : public PredictingImputer {
 protected:
  virtual LabelsAs labelsAs() const = 0;
  virtual void learnModels(Matrix cells, const Run& run) = 0;
  virtual void modelState(Archive& archive) = 0;
  virtual void fillGaps(Matrix& cells) const = 0;

  const Chain& chain() const { return chain_; }

 private:
  /// What a column's known values allow of a new one.
  struct Seen {
    double min = missing;
    double max = missing;
    bool whole = false;
    bool boolean = false;

    void fields(Archive& archive);
  };

  void methodState(Archive& archive) final;
  void learnMethod(const Table& table, Run& run) final;
  std::vector<Column> fills(const Table& table, const Gaps& gaps, const Run& run) const final;
  ChainPlan plan(const Table& table) const;

  Features features_;
  std::vector<Seen> seen_;
  Chain chain_;
};

}  // namespace tw
