#include <algorithm>
#include <cmath>

#include "base/parallel.hpp"
#include "models/detectors/scorer.hpp"
#include "stats/cuts.hpp"

namespace tw {
namespace {

/// Rows that stay in the cache while each column is visited.
constexpr std::size_t rowsPerBand = 512;
/// In bins. It keeps a value that lies on an edge in the same bin, however its unit was rounded.
constexpr double nudge = 1e-9;

/// One column's histogram. Its slots are the bins, then one for all that lies beyond them, and one for gaps.
struct Bins {
  std::vector<double> edges;
  bool even = true;
  std::vector<double> scores = {};  ///< For each slot.

  std::size_t count() const { return edges.size() - 1; }
  std::size_t slots() const { return count() + 2; }
  double width(std::size_t bin) const { return even ? 1 : edges[bin + 1] - edges[bin]; }

  /// Calls `visit(row, slot)`. A value within half a bin of either end counts as in that bin, as in PyOD.
  template <class Visit>
  void place(const Matrix& points, std::size_t column, std::size_t begin, std::size_t end, const Visit& visit) const {
    const std::size_t last = count() - 1;
    const double low = edges.front();
    const double least = low - (edges[1] - low) / 2;
    const double most = edges.back() + (edges.back() - edges[last]) / 2;
    const double perUnit = edges.back() > low ? static_cast<double>(count()) / (edges.back() - low) : 0;
    const std::size_t stride = points.columns();
    const double* cell = points.data() + begin * stride + column;
    for (std::size_t row = begin; row < end; ++row, cell += stride) {
      if (!(*cell >= least && *cell <= most)) {
        visit(row, last + (std::isnan(*cell) ? 2 : 1));
      } else if (even) {
        visit(row, std::min<std::size_t>(static_cast<std::int32_t>((*cell - low) * perUnit + nudge), last));
      } else {
        visit(row, std::upper_bound(edges.begin() + 1, edges.end() - 1, *cell) - edges.begin() - 1);
      }
    }
  }

  /// The tallest bin has the height 1. An empty one counts as half a row, and a gap gets the mean score.
  void scoreCounts(std::span<const std::uint32_t> counts) {
    double tallest = 0;
    double widest = 0;
    for (std::size_t bin = 0; bin < count(); ++bin) {
      tallest = std::max(tallest, counts[bin] / width(bin));
      widest = std::max(widest, width(bin));
    }
    scores.assign(slots(), tallest > 0 ? std::log(tallest * widest * 2) : 0);
    double sum = 0;
    double known = 0;
    for (std::size_t bin = 0; bin < count(); ++bin) {
      if (counts[bin] > 0) scores[bin] = std::log(tallest / (counts[bin] / width(bin)));
      sum += counts[bin] * scores[bin];
      known += counts[bin];
    }
    scores.back() = sum / std::max(known, 1.0);
  }

  void fields(Archive& archive) {
    archive("edges", edges);
    archive("even", even);
    archive("scores", scores);
    const auto moderate = [](double edge) { return std::abs(edge) < 1e150; };
    archive.require(edges.size() > 1 && scores.size() == slots() && areFinite(scores) &&
                        std::ranges::all_of(edges, moderate) && std::ranges::is_sorted(edges),
                    "ascending edges, and a score for each bin");
    archive.require(edges.back() == edges.front() || edges.back() - edges.front() > 1e-200, "bins with a width");
  }
};

struct Range {
  double low = std::numeric_limits<double>::infinity();
  double high = -std::numeric_limits<double>::infinity();

  void take(double value) {
    if (value < low) low = value;
    if (value > high) high = value;
  }
};

std::vector<Range> rangesOf(const Matrix& points) {
  const auto pieces = parallelPieces(points.rows(), rowsPerPiece, [&](std::size_t begin, std::size_t end) {
    std::vector<Range> ranges(points.columns());
    for (std::size_t row = begin; row < end; ++row) {
      const std::span<const double> cells = points.row(row);
      for (std::size_t c = 0; c < cells.size(); ++c) ranges[c].take(cells[c]);
    }
    return ranges;
  });
  std::vector<Range> ranges(points.columns());
  for (const std::vector<Range>& piece : pieces) {
    for (std::size_t c = 0; c < ranges.size(); ++c) {
      ranges[c] = {.low = std::min(ranges[c].low, piece[c].low), .high = std::max(ranges[c].high, piece[c].high)};
    }
  }
  return ranges;
}

std::vector<double> evenSteps(double low, double high, std::size_t count) {
  std::vector<double> steps(count + 1, high);
  for (std::size_t i = 0; i < count; ++i)
    steps[i] = low + (high - low) * static_cast<double>(i) / static_cast<double>(count);
  return steps;
}

class HistogramScore final : public Scorer {
 public:
  HistogramScore(std::size_t bins, Binning binning, std::vector<std::size_t> coded)
      : binCount_(bins), binning_(binning), coded_(std::move(coded)) {}

  Scores fit(const Matrix& points, std::uint64_t /*seed*/) override {
    const std::vector<Range> ranges = rangesOf(points);
    columns_ = parallelMap(points.columns(), [&](std::size_t c) { return binsOf(points, c, ranges[c]); });
    std::vector<std::size_t> starts{0};
    for (const Bins& bins : columns_) starts.push_back(starts.back() + bins.slots());
    const auto pieces = parallelPieces(points.rows(), rowsPerPiece, [&](std::size_t begin, std::size_t end) {
      std::vector<std::uint32_t> counts(starts.back());
      forEachBand(begin, end, [&](std::size_t c, std::size_t first, std::size_t last) {
        std::uint32_t* own = &counts[starts[c]];
        columns_[c].place(points, c, first, last, [own](std::size_t, std::size_t slot) { ++own[slot]; });
      });
      return counts;
    });
    std::vector<std::uint32_t> counts(starts.back());
    for (const auto& piece : pieces) std::ranges::transform(counts, piece, counts.begin(), std::plus());
    for (std::size_t c = 0; c < columns_.size(); ++c) columns_[c].scoreCounts(std::span(counts).subspan(starts[c]));
    return score(points);
  }

  Scores score(const Matrix& points) const override {
    std::vector<double> scores(points.rows());
    parallelForWithProgress(points.rows(), rowsPerPiece / 4, [&](std::size_t begin, std::size_t end) {
      forEachBand(begin, end, [&](std::size_t c, std::size_t first, std::size_t last) {
        columns_[c].place(points, c, first, last,
                          [sums = scores.data(), own = columns_[c].scores.data()](std::size_t row, std::size_t slot) {
                            sums[row] += own[slot];
                          });
      });
    });
    return {std::move(scores)};
  }

  void state(Archive& archive, std::size_t width) override {
    archive("histograms", columns_);
    archive.require(columns_.size() == width, "a histogram for each column");
  }

 private:
  template <class Visit>
  void forEachBand(std::size_t begin, std::size_t end, const Visit& visit) const {
    for (; begin < end; begin += rowsPerBand) {
      for (std::size_t c = 0; c < columns_.size(); ++c) visit(c, begin, std::min(begin + rowsPerBand, end));
    }
  }

  Bins binsOf(const Matrix& points, std::size_t column, Range range) const {
    if (range.low > range.high) return {.edges = {0, 0}};
    if (range.low == 0 && std::ranges::binary_search(coded_, column)) {
      // One bin more than there are labels, for a label that is new.
      return {.edges = evenSteps(-0.5, range.high + 1.5, static_cast<std::size_t>(range.high) + 2)};
    }
    if (range.low == range.high) return {.edges = {range.low, range.high}};
    if (binning_ == Binning::equalWidth) return {.edges = evenSteps(range.low, range.high, binCount_)};
    std::vector<double> edges = equalFrequencyCuts(Tally(Column::ofNumbers(points.column(column))), binCount_);
    edges.insert(edges.begin(), range.low);
    // The highest value may have a bin of its own, which is then as wide as the one before.
    edges.push_back(edges.back() < range.high ? range.high : 2 * range.high - edges[edges.size() - 2]);
    return {.edges = std::move(edges), .even = false};
  }

  std::size_t binCount_;
  Binning binning_;
  std::vector<std::size_t> coded_;
  std::vector<Bins> columns_;
};

}  // namespace

std::unique_ptr<Scorer> histogramScore(std::size_t bins, Binning binning, std::vector<std::size_t> coded) {
  return std::make_unique<HistogramScore>(bins, binning, std::move(coded));
}

}  // namespace tw
