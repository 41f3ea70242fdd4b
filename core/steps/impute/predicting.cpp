#include "steps/impute/predicting.hpp"

namespace tw {

GappedRows::GappedRows(const Gaps& gaps, std::size_t rowCount) : places_(rowCount) {
  for (const std::vector<Row>& rows : gaps) {
    for (const Row row : rows) places_[row] = 1;
  }
  for (Row row = 0; row < rowCount; ++row) {
    if (places_[row] == 0) continue;
    places_[row] = static_cast<Row>(rows_.size());
    rows_.push_back(row);
  }
}

void PredictingImputer::learn(const Table& table, Run& run) {
  for (const std::string& name : columns) {
    const bool isAlone = predictors.empty() || (predictors.size() == 1 && predictors[0] == name);
    if (!isAlone || table[name].missingCount() == 0) continue;
    run.notice("no_predictors", name,
               "No other column predicts {}, so all of its gaps get one value. Name some in using.", name);
  }
  Imputer::learn(table, run);
}

void PredictingImputer::methodOptions(Options& option) { option("using", predictors, "The columns to predict from."); }

std::vector<std::string> PredictingImputer::involved() const {
  std::vector<std::string> names = predictors.names();
  const std::vector<std::size_t> places = placesOfColumns();
  for (std::size_t c = 0; c < places.size(); ++c) {
    if (places[c] >= predictors.size()) names.push_back(columns[c]);
  }
  return names;
}

std::vector<std::size_t> PredictingImputer::placesOfColumns() const {
  Dictionary names;
  for (const std::string& name : predictors) names.add(name);
  std::vector<std::size_t> places;
  for (const std::string& name : columns) places.push_back(names.add(name));
  return places;
}

}  // namespace tw
