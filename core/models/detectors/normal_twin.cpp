#include "models/detectors/normal_twin.hpp"

#include <algorithm>

#include "models/algebra.hpp"
#include "stats/moments.hpp"
#include "stats/quantiles.hpp"
#include "stats/whole.hpp"

namespace tw {
namespace {

using Columns = std::vector<std::vector<double>>;

/// The share at each end of a column that may be outliers, and that the twin must not copy.
constexpr double tail = 0.03;

/// Whether the values differ even without their tails.
bool variesWithin(const std::vector<double>& ends) { return ends[0] < ends[1]; }

std::vector<double> tailsOf(const std::vector<double>& values) { return quantiles(values, {tail, 1 - tail}); }

void capTails(std::vector<double>& values) {
  const std::vector<double> ends = tailsOf(values);
  if (!variesWithin(ends)) return;
  for (double& value : values) value = std::clamp(value, ends[0], ends[1]);
}

Matrix axesOf(const Columns& columns) {
  Matrix centred(columns.front().size(), std::min(columns.size(), NormalTwin::mostColumns));
  for (std::size_t c = 0; c < centred.columns(); ++c) {
    const double mean = momentsOf(columns[c]).mean;
    for (std::size_t row = 0; row < centred.rows(); ++row) {
      centred(row, c) = isMissing(columns[c][row]) ? 0 : columns[c][row] - mean;
    }
  }
  Eigensystem system = symmetricEigen(gram(centred));
  for (std::size_t axis = 0; axis < centred.columns(); ++axis) {
    const double deviation = std::sqrt(std::max(system.values[axis], 0.0) / static_cast<double>(centred.rows()));
    for (double& cell : system.vectors.row(axis)) cell *= deviation;
  }
  return std::move(system.vectors);
}

}  // namespace

NormalTwin::NormalTwin(const Matrix& points) {
  Columns measured;
  for (std::size_t c = 0; c < points.columns(); ++c) {
    std::vector<double> values = points.column(c);
    (hasTwoValuesAtMost(Column::ofNumbers(values)) ? flags_ : measured).push_back(std::move(values));
  }
  std::ranges::for_each(measured, capTails);
  // Flags alone have no tail to set a fence by, so they stand in for measurements.
  if (measured.empty()) measured.swap(flags_);
  std::erase_if(flags_, [](const std::vector<double>& values) { return !variesWithin(tailsOf(values)); });
  flags_.resize(std::min(flags_.size(), mostColumns));
  measurements_ = measured.size();
  axes_ = axesOf(measured);
}

Matrix NormalTwin::sample(std::size_t rows, Random random) const {
  Matrix points(rows, axes_.columns() + flags_.size());
  for (std::size_t row = 0; row < rows; ++row) {
    for (std::size_t axis = 0; axis < axes_.rows(); ++axis) {
      const double weight = random.normal();
      for (std::size_t c = 0; c < axes_.columns(); ++c) points(row, c) += weight * axes_(axis, c);
    }
    const std::size_t model = flags_.empty() ? 0 : random.below(flags_.front().size());
    for (std::size_t c = 0; c < flags_.size(); ++c) points(row, axes_.columns() + c) = flags_[c][model];
  }
  return points;
}

}  // namespace tw
