// What looks wrong in a table, and the steps that mend it. docs/advice.md gives the rules.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include <set>
#include "advice/finding.hpp"
#include "table/table.hpp"

namespace tw {

/// A step that made the table, as far as advice needs to know it.
struct DoneStep {
  std::string name;
  std::set<std::string, std::less<>> columns = {};  ///< Empty where it did not list them.
};

struct AdviceSettings {
  std::optional<std::string> target = std::nullopt;
  std::vector<DoneStep> done = {};
};

/// The most serious first. All of their steps work in that order.
std::vector<Finding> advise(const Table& table, const AdviceSettings& settings = {});

}  // namespace tw
