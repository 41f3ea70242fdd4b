// All that the registry sees of a step.
#pragma once

#include <memory>

namespace tw {

class Step;
struct StepInfo;

struct StepType {
  const StepInfo* info;
  std::unique_ptr<Step> (*make)();
};

/// Instantiated in each step's own file.
template <class TheStep>
StepType defineStep();

}  // namespace tw
