#pragma once

#include "table/column.hpp"

namespace tw {

/// The least-squares line. It is NaN where x does not vary, and so is the correlation where either does not.
struct Line {
  std::size_t count = 0;
  double slope = missing;
  double intercept = missing;
  double correlation = missing;

  void fields(Archive& archive);
};

/// Over the rows that have both values.
Line lineOf(const Column& x, const Column& y);

}  // namespace tw
