// The mean of a target in each category, drawn towards the overall mean (Micci-Barreca 2001).
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "stats/affine.hpp"
#include "table/groups.hpp"

namespace tw {

class TargetMeans {
 public:
  /// `categories` are below `count`, or equal to it for a row in none. A row whose target is NaN is not learned from.
  /// `smooth` is the weight of the overall mean, in rows; without it, the empirical Bayes estimate of each category.
  TargetMeans(std::span<const Row> categories, std::size_t count, std::vector<double> target,
              std::optional<double> smooth);

  /// The smoothed mean of each category, and last the overall mean.
  std::vector<double> means() const { return meansOf(sums_); }

  /// For each row, the smoothed mean of its category among the rows of the other folds. NaN for a row in none.
  std::vector<double> crossFitted(const Groups& folds) const;

 private:
  struct Sums {
    double count = 0;
    double sum = 0;
    double squares = 0;

    void add(double value, double weight);
    double variance() const;
  };

  std::vector<double> meansOf(const std::vector<Sums>& sums) const;

  std::span<const Row> categories_;
  std::vector<double> target_;  ///< Scaled to lie from 0 to 1, so that squares neither overflow nor cancel.
  Affine scale_;
  std::optional<double> smooth_;
  std::vector<Sums> sums_;
};

}  // namespace tw
