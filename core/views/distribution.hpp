// How the numbers or dates of a column are spread, in the few figures that a plot needs.
#pragma once

#include <span>
#include <vector>

#include "stats/histogram.hpp"
#include "table/literal.hpp"

namespace tw {

/// A histogram of each column, all on the same edges.
std::vector<Histogram> sharedHistograms(std::span<const Column> columns, std::size_t bins);

/// Tukey's fences, 1.5 IQRs beyond the quartiles.
struct BoxFences {
  double low = missing;
  double high = missing;

  static BoxFences of(double q1, double q3) { return {.low = q1 - 1.5 * (q3 - q1), .high = q3 + 1.5 * (q3 - q1)}; }
};

/// `count` outliers too close to be told apart in a plot, of which `value` is the furthest out.
struct Stray {
  double value = 0;
  std::size_t count = 0;

  void fields(Archive& archive);
};

struct Box {
  Literal group = {};
  std::size_t count = 0;
  double q1 = missing;
  double median = missing;
  double q3 = missing;
  BoxFences fences = {};
  double lowWhisker = missing;  ///< The furthest values within the fences.
  double highWhisker = missing;
  std::vector<Stray> outliers = {};  ///< Ascending. Every value beyond the fences is counted in one.

  void fields(Archive& archive);
};

Box boxOf(const Column& column);

/// A box for each of the `most` commonest values of `by`, in their order.
std::vector<Box> boxesBy(const Column& column, const Column& by, std::size_t most);

}  // namespace tw
