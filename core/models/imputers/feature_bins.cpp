#include "models/imputers/feature_bins.hpp"

#include <algorithm>

#include "base/archive.hpp"
#include "base/parallel.hpp"
#include "stats/tally.hpp"

namespace tw {
namespace {

constexpr std::size_t mostBins = 256;

/// Edges lie midway between values. Where there are few values, each has a bin of its own.
std::vector<double> edgesOf(const Tally& tally) {
  const std::vector<double>& values = tally.values();
  const double perBin = values.size() <= mostBins ? 0 : static_cast<double>(tally.total()) / mostBins;
  std::vector<double> edges;
  double filled = 0;
  for (std::size_t i = 0; i + 1 < values.size() && edges.size() + 1 < mostBins; ++i) {
    filled += static_cast<double>(tally.count(i));
    if (filled < perBin) continue;
    edges.push_back((values[i] + values[i + 1]) / 2);
    filled = 0;
  }
  return edges;
}

}  // namespace

FeatureBins::FeatureBins(const Matrix& cells, std::size_t columns)
    : edges_(parallelMap(columns, [&](std::size_t c) { return edgesOf(Tally(Column::ofNumbers(cells.column(c)))); })) {}

std::uint8_t FeatureBins::of(std::size_t column, double value) const {
  return static_cast<std::uint8_t>(std::ranges::lower_bound(edges_[column], value) - edges_[column].begin());
}

void FeatureBins::fields(Archive& archive) {
  archive.transfer(edges_);
  const auto isValid = [](const std::vector<double>& edges) {
    return edges.size() < mostBins && std::ranges::is_sorted(edges);
  };
  archive.require(std::ranges::all_of(edges_, isValid), "up to 255 ascending edges for each column");
}

BinnedRows::BinnedRows(const FeatureBins& bins, const Matrix& cells)
    : rows_(cells.rows()), cells_(rows_ * bins.columns()) {
  parallelFor(rows_, 4096, [&](std::size_t begin, std::size_t end) {
    for (std::size_t c = 0; c < bins.columns(); ++c) {
      for (std::size_t row = begin; row < end; ++row) set(row, c, bins.of(c, cells(row, c)));
    }
  });
}

}  // namespace tw
