// The list of steps. A line names the struct that the step's own file defines.
#include "recipe/registry.hpp"

#include <array>

namespace tw {

constexpr auto definitions = std::to_array<StepType (*)()>({
    // Cleaning
    defineStep<struct DropColumns>,
    defineStep<struct Dedupe>,

    // Imputation

    // Encoding

    // Scaling, transforms, bins and reduction

    // Outliers
    defineStep<struct IqrRule>,
    defineStep<struct ZScoreRule>,
    defineStep<struct MadRule>,
    defineStep<struct QuantileRule>,
    defineStep<struct BoundsRule>,

    // Sampling
});

const std::vector<StepType>& stepTypes() {
  static const std::vector<StepType> all = [] {
    std::vector<StepType> types;
    types.reserve(definitions.size());
    for (const auto define : definitions) types.push_back(define());
    return types;
  }();
  return all;
}

}  // namespace tw
