#include "stats/cuts.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <cmath>

#include "base/parallel.hpp"
#include "stats/quantiles.hpp"

namespace tw {
namespace {

/// Searches for several values in step and without branches, so that their loads overlap.
template <std::size_t Lanes>
void searchTogether(std::span<const double> cuts, const double* values, std::uint32_t* counts) {
  std::array<std::uint32_t, Lanes> at{};
  for (auto left = static_cast<std::uint32_t>(cuts.size()); left > 1; left -= left / 2) {
    const std::uint32_t half = left / 2;
    const double* const middles = cuts.data() + half;
    for (std::size_t lane = 0; lane < Lanes; ++lane) at[lane] += middles[at[lane]] <= values[lane] ? half : 0;
  }
  for (std::size_t lane = 0; lane < Lanes; ++lane) counts[lane] = at[lane] + (cuts[at[lane]] <= values[lane] ? 1 : 0);
}

/// To 15 digits of `magnitude`, so that the third tenth of 1 is 0.3, and a value of 0.3 lies on it.
double withoutRoundingError(double value, double magnitude) {
  const double decimals = 14 - std::floor(std::log10(magnitude));
  if (!(decimals >= 1 && decimals < powersOfTen.size())) return value;
  const double scale = powersOfTen[static_cast<std::size_t>(decimals)];
  return std::round(value * scale) / scale + 0.0;
}

/// Neighbouring values of a tally that are cut into bins together.
struct Stretch {
  std::size_t first = 0;  ///< The index of its smallest value.
  std::size_t cells = 0;
  bool heavy = false;  ///< It is one value that fills more than a bin.
  std::size_t bins = 1;

  double cellsPerBin() const { return heavy ? 0 : static_cast<double>(cells) / static_cast<double>(bins); }
};

std::vector<Stretch> stretchesOf(const Tally& tally, std::size_t bins) {
  std::vector<Stretch> stretches;
  const std::size_t cellsPerBin = tally.total() / bins;
  for (std::size_t index = 0; index < tally.values().size(); ++index) {
    const bool heavy = tally.count(index) > cellsPerBin;
    if (heavy || stretches.empty() || stretches.back().heavy) stretches.push_back({.first = index, .heavy = heavy});
    stretches.back().cells += tally.count(index);
  }
  for (std::size_t given = stretches.size(); given < bins && !stretches.empty(); ++given) {
    ++std::ranges::max_element(stretches, {}, &Stretch::cellsPerBin)->bins;
  }
  return stretches;
}

}  // namespace

void countCutsUpTo(std::span<const double> cuts, std::span<const double> values, std::span<std::uint32_t> counts) {
  constexpr std::size_t lanes = 4;
  if (cuts.empty()) {
    std::ranges::fill(counts, 0);
    return;
  }
  std::size_t at = 0;
  for (; at + lanes <= values.size(); at += lanes) searchTogether<lanes>(cuts, &values[at], &counts[at]);
  for (; at < values.size(); ++at) searchTogether<1>(cuts, &values[at], &counts[at]);
}

BinnedRows::BinnedRows(const Column& cells, std::span<const double> edges) : bins(cells.size()) {
  std::atomic<std::size_t> outside = 0;
  const auto place = [&](std::size_t first, std::span<double> values) {
    const std::span own = std::span(bins).subspan(first, values.size());
    const auto gap = static_cast<Row>(edges.size() - 1);
    countCutsUpTo(edges.subspan(1, edges.size() - 2), values, own);
    for (std::size_t i = 0; i < values.size(); ++i) own[i] = isMissing(values[i]) ? gap : own[i];
    outside += std::ranges::count_if(
        values, [low = edges.front(), high = edges.back()](double value) { return value < low || value > high; });
  };
  parallelFor(cells.size(), rowsPerPiece, [&](std::size_t begin, std::size_t end) { cells.scan(begin, end, place); });
  beyond = outside;
}

std::vector<double> equalWidthCuts(double low, double high, std::size_t bins) {
  std::vector<double> cuts;
  for (std::size_t bin = 1; bin < bins; ++bin) {
    const double share = static_cast<double>(bin) / static_cast<double>(bins);
    const double cut = withoutRoundingError((low / 2 + (high / 2 - low / 2) * share) * 2, std::max(-low, high));
    if (cut > (cuts.empty() ? low : cuts.back()) && cut <= high) cuts.push_back(cut);
  }
  return cuts;
}

std::vector<double> equalFrequencyCuts(const Tally& tally, std::size_t bins) {
  std::vector<double> cuts;
  std::size_t cellsBefore = 0;
  const auto cutAt = [&](double cut) {
    if (tally.countBelow(cut) == cellsBefore) return;
    cellsBefore = tally.countBelow(cut);
    cuts.push_back(cut);
  };
  for (const Stretch& stretch : stretchesOf(tally, bins)) {
    const double start = tally.values()[stretch.first];
    cutAt(start);
    const auto atRank = [&, offset = tally.countBelow(start)](std::size_t rank) { return tally.atRank(offset + rank); };
    for (std::size_t bin = 1; bin < stretch.bins; ++bin)
      cutAt(quantileByParts(stretch.cells, bin, stretch.bins, atRank));
  }
  return cuts;
}

}  // namespace tw
