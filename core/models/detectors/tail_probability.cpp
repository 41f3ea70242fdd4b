#include <algorithm>
#include <cmath>

#include "base/parallel.hpp"
#include "models/detectors/scorer.hpp"
#include "stats/cuts.hpp"

namespace tw {
namespace {

/// In a column of many values, those left out between two that are kept are at most this share of their tail.
constexpr double tailPrecision = 0.001;

/// One column's distribution, as some of its values and the ranks at which each starts and ends.
class Tails {
 public:
  Tails() = default;

  explicit Tails(const Tally& tally) {
    const bool exact = tally.values().size() <= exactTailValues;
    for (std::size_t i = 0, start = 0; i < tally.values().size(); ++i) {
      const std::size_t end = start + tally.count(i);
      const auto tail = static_cast<double>(std::min(start, tally.total() - end));
      if (exact || i == 0 || static_cast<double>(end - ends_.back()) > tailPrecision * tail) {
        values_.push_back(tally.values()[i]);
        starts_.push_back(start);
        ends_.push_back(end);
      }
      start = end;
    }
    tabulate();
  }

  /// Adds the score of each cell of `column` to `sums`, from the row `begin` on.
  void addScores(const Matrix& points, std::size_t column, std::size_t begin, std::span<double> sums) const {
    if (values_.empty()) return;
    std::vector<double> cells(sums.size());
    std::vector<std::uint32_t> places(sums.size());
    for (std::size_t i = 0; i < cells.size(); ++i) cells[i] = points(begin + i, column);
    countCutsUpTo(values_, cells, places);
    for (std::size_t i = 0; i < cells.size(); ++i) {
      const bool seen = places[i] > 0 && values_[places[i] - 1] == cells[i];
      sums[i] += std::isnan(cells[i]) ? meanScore_ : scores_[2 * places[i] - (seen ? 1 : 0)];
    }
  }

  void fields(Archive& archive) {
    archive("values", values_);
    archive("starts", starts_);
    archive("ends", ends_);
    archive.require(starts_.size() == values_.size() && ends_.size() == values_.size(), "ranks for each value");
    for (std::size_t i = 0; i < values_.size(); ++i) {
      const bool follows = i == 0 || (values_[i - 1] < values_[i] && ends_[i - 1] <= starts_[i]);
      archive.require(follows && std::isfinite(values_[i]) && starts_[i] < ends_[i], "ascending values and ranks");
    }
    if (archive.loads()) tabulate();
  }

 private:
  /// A score is minus the log of the share of rows in the smaller tail. A value that was not seen counts as one more
  /// row.
  void tabulate() {
    if (values_.empty()) return;
    const double total = ends_.back();
    const auto unseen = [&](double below) { return std::log((total + 1) / (std::min(below, total - below) + 1)); };
    double known = 0;
    for (std::size_t i = 0; i < values_.size(); ++i) {
      scores_.push_back(unseen(i == 0 ? 0 : (ends_[i - 1] + static_cast<double>(starts_[i])) / 2));
      scores_.push_back(std::log(total / std::min<double>(ends_[i], total - starts_[i])));
      meanScore_ += scores_.back() * (ends_[i] - known) / total;
      known = ends_[i];
    }
    scores_.push_back(unseen(total));
  }

  std::vector<double> values_;
  std::vector<std::uint32_t> starts_;
  std::vector<std::uint32_t> ends_;
  std::vector<double> scores_;  ///< Before the first value, at it, before the second... and after the last.
  double meanScore_ = 0;
};

class TailProbability final : public Scorer {
 public:
  Scores fit(const Matrix& points, std::uint64_t /*seed*/) override {
    columns_ =
        parallelMap(points.columns(), [&](std::size_t c) { return Tails(Tally(Column::ofNumbers(points.column(c)))); });
    return score(points);
  }

  Scores score(const Matrix& points) const override {
    std::vector<double> scores(points.rows());
    parallelForWithProgress(points.rows(), 4096, [&](std::size_t begin, std::size_t end) {
      for (std::size_t c = 0; c < columns_.size(); ++c) {
        columns_[c].addScores(points, c, begin, std::span(scores).subspan(begin, end - begin));
      }
    });
    return {std::move(scores)};
  }

  void state(Archive& archive, std::size_t width) override {
    archive("tails", columns_);
    archive.require(columns_.size() == width, "tails for each column");
  }

 private:
  std::vector<Tails> columns_;
};

}  // namespace

std::unique_ptr<Scorer> tailProbability() { return std::make_unique<TailProbability>(); }

}  // namespace tw
