#include "models/imputers/chain.hpp"

#include <algorithm>
#include <cmath>

#include "base/archive.hpp"
#include "stats/kinds.hpp"
#include "stats/order.hpp"

namespace tw {

Chain::Chain(const Matrix& cells, ChainPlan plan) : plan_(std::move(plan)), starts_(cells.columns()) {
  std::vector<double> known(width());
  for (std::size_t row = 0; row < cells.rows(); ++row) {
    for (std::size_t c = 0; c < width(); ++c) {
      if (std::isnan(cells(row, c))) continue;
      known[c] += 1;
      starts_[c] += cells(row, c);
    }
  }
  for (std::size_t c = 0; c < width(); ++c) starts_[c] = labelCount(c) > 0 ? 0 : starts_[c] / std::max(known[c], 1.0);
  std::erase_if(plan_.targets, [&](std::uint32_t column) { return known[column] == 0; });
  std::vector<double> gaps;
  gaps.reserve(plan_.targets.size());
  for (const std::uint32_t column : plan_.targets) gaps.push_back(static_cast<double>(cells.rows()) - known[column]);
  plan_.targets = *compose(shareRows(plan_.targets), shareRows(sortedRows(gaps)));
}

std::vector<std::uint32_t> Chain::predictorsOf(std::size_t column) const {
  std::vector<std::uint32_t> others = rowRange(0, predictors());
  std::erase(others, column);
  return others;
}

Chain::GapRows Chain::start(Matrix& cells) const {
  GapRows gaps(width());
  for (std::uint32_t row = 0; row < cells.rows(); ++row) {
    for (std::size_t c = 0; c < width(); ++c) {
      if (!std::isnan(cells(row, c))) continue;
      cells(row, c) = starts_[c];
      gaps[c].push_back(row);
    }
  }
  return gaps;
}

void Chain::fields(Archive& archive) {
  archive("predictors", plan_.predictors);
  archive("order", plan_.targets);
  archive("labelCounts", plan_.labelCounts);
  archive("starts", starts_);
  archive.require(predictors() <= width() && plan_.labelCounts.size() == width() &&
                      std::ranges::all_of(order(), [&](std::uint32_t column) { return column < width(); }),
                  "only its own columns");
  archive.require(areFinite(starts_), "a first guess for each column");
  archive.require(std::ranges::all_of(plan_.labelCounts, [](std::uint32_t count) { return count <= fewLabels; }),
                  "few labels in each column");
}

}  // namespace tw
