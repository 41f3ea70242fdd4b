#pragma once

#include <vector>

#include "stats/affine.hpp"
#include "steps/scale/mapping.hpp"

namespace tw {

/// A step that moves and stretches each column. Scalers differ only in what they measure.
class Scaler : public MappingStep {
 public:
  void state(Archive& archive) final;
  void learn(const Table& table, Run& run) override;

 protected:
  /// `centre` becomes 0, and the distance from `low` to `high` becomes 1. They are NaN for a column with no value.
  struct Extent {
    double centre = 0;
    double low = 0;
    double high = 0;
  };

  virtual Extent measure(const Field& field) const = 0;

  void forward(std::size_t index, std::span<double> values) const final { scales[index].apply(values); }
  void backward(std::size_t index, std::span<double> values) const final { scales[index].undo(values); }

  std::vector<Affine> scales;
};

}  // namespace tw
