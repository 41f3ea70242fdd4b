#pragma once

#include <optional>
#include <span>
#include <vector>

#include "models/matrix.hpp"
#include "stats/affine.hpp"
#include "table/column.hpp"

namespace tw {

/// The directions in which rows of numbers vary most.
class PrincipalAxes {
 public:
  /// The most that the smaller of the rows and the columns may be. The work grows with its cube.
  static constexpr std::size_t largestSide = 2000;

  struct Settings {
    std::optional<std::size_t> count;  ///< At most the rows, and the columns.
    double share = 1;                  ///< Without a count, the axes kept are the fewest that explain so much variance.
    bool scale = true;
  };

  PrincipalAxes() = default;
  /// No cell of `columns` is missing.
  PrincipalAxes(std::span<const Column> columns, const Settings& settings);

  std::size_t width() const { return scales_.size(); }
  std::size_t size() const { return loadings_.rows(); }
  /// The share of the variance that lies along the axes kept.
  double explained() const { return explained_; }

  /// For each axis, where each row lies along it. NaN for a row with a missing cell, or too far out for a number.
  std::vector<std::vector<double>> project(std::span<const Column> columns) const;

  void fields(Archive& archive);

 private:
  void learnScales(std::span<const Column> columns, bool scale);
  void read(const Column& cells, std::size_t index, std::size_t begin, std::span<double> out) const;
  void keepAxes(std::span<const double> variances, const Settings& settings);
  void learnFromColumns(std::span<const Column> columns, const Settings& settings);
  void learnFromRows(std::span<const Column> columns, const Settings& settings);

  std::vector<Affine> scales_;
  double unit_ = 1;  ///< Of the results. Unscaled columns are all divided by it, so that their squares stay in range.
  Matrix loadings_;  ///< A row for each axis, with its largest entry positive.
  double explained_ = 1;
};

}  // namespace tw
