#pragma once

#include <map>
#include <string>

#include "steps/step.hpp"

namespace tw {

/// A step that gives columns other names, all at once, so that two may swap.
struct Renaming : Step {
  std::map<std::string, std::string> names;  ///< From the old to the new.

  Table apply(const Table& table, Run& run) const override;
  Table invert(const Table& table) const override;
};

}  // namespace tw
