// Imputers that predict a missing cell from the other cells of its row.
#pragma once

#include "steps/impute/imputer.hpp"

namespace tw {

/// The rows that have a gap in any column, ascending.
class GappedRows {
 public:
  GappedRows(const Gaps& gaps, std::size_t rowCount);

  const std::vector<Row>& rows() const { return rows_; }
  /// Where a row of the table stands among them.
  Row placeOf(Row row) const { return places_[row]; }

 private:
  std::vector<Row> rows_;
  std::vector<Row> places_;
};

class PredictingImputer : public Imputer {
 public:
  void learn(const Table& table, Run& run) final;

 protected:
  void methodOptions(Options& option) override;

  /// The columns to predict from, and then the other columns to fill.
  std::vector<std::string> involved() const;

  /// Where each column to fill stands among those.
  std::vector<std::size_t> placesOfColumns() const;

  Selector predictors{predictorColumns};
};

}  // namespace tw
