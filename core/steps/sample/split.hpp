// Setting rows aside to test on.
#pragma once

#include <cstdint>

#include "steps/options.hpp"
#include "table/table.hpp"

namespace tw {

struct SplitSettings {
  double test = 0.25;
  Selector stratify{{.byDefault = ByDefault::none}};
  Selector group{{.byDefault = ByDefault::none}};
  std::uint64_t seed = 0;

  void options(Options& option);
};

/// Every row is in one of the two, in its order, and neither is empty.
struct Split {
  Table train;
  Table test;
};

Split split(const Table& table, SplitSettings settings);

}  // namespace tw
