// Where a detector draws the line between ordinary and strange scores. A score at the threshold is flagged.
#pragma once

#include <optional>
#include <span>

#include "steps/options.hpp"
#include "steps/run.hpp"

namespace tw {

class Cut {
 public:
  enum class Method : std::uint8_t { iqr, zScore };
  friend constexpr auto namesOf(Method) { return std::to_array<std::string_view>({"iqr", "zScore"}); }

  void options(Options& option);

  /// Refuses options that contradict each other.
  void check() const;

  /// None where no option sets the cut.
  std::optional<double> thresholdFor(std::span<const double> scores, Run& run) const;

 private:
  double shareThreshold(std::span<const double> scores, double share, Run& run) const;

  std::optional<double> contamination_;
  std::optional<Method> method_;
  std::optional<double> threshold_;
};

/// The threshold that flags what lies beyond `fence`, and not what lies on it.
double justAbove(double fence);

}  // namespace tw
