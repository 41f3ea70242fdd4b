// What scalers and transforms share: each number of a column becomes another, by a function that can be undone.
#pragma once

#include <span>

#include "steps/number_columns.hpp"
#include "steps/step.hpp"

namespace tw {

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
