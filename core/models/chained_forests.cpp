#include "models/chained_forests.hpp"

#include <algorithm>

#include "base/archive.hpp"
#include "base/progress.hpp"

namespace tw {
namespace {

/// Of all of the forests together. This bounds the time, and keeps the saved recipe to a few megabytes.
constexpr std::size_t mostLeaves = 300'000;
constexpr std::size_t fewestLeavesPerTree = 32;
constexpr std::size_t mostLeavesPerTree = 2048;

/// The rounds before the last only make guesses for it to learn from, so they grow this fraction of the trees.
constexpr std::size_t earlyFraction = 5;

/// Rows with their gaps as last filled, as numbers and as bins.
class Filling {
 public:
  Filling(const Chain& chain, const FeatureBins& bins, Matrix& cells)
      : chain_(chain), bins_(bins), cells_(cells), gaps_(chain.start(cells)), features_(bins, cells) {}

  bool hasGaps(std::size_t column) const { return !gaps_[column].empty(); }

  Lesson lessonOf(std::size_t column) const {
    Lesson lesson{features_, chain_.predictorsOf(column), {}, {}, chain_.labelCount(column)};
    auto gap = gaps_[column].begin();
    for (std::uint32_t row = 0; row < cells_.rows(); ++row) {
      const double answer = cells_(row, column);
      if (gap != gaps_[column].end() && *gap == row) {
        ++gap;
      } else if (lesson.labelCount == 0 || answer < static_cast<double>(lesson.labelCount)) {
        lesson.rows.push_back(row);
        lesson.answers.push_back(answer);
      }
    }
    return lesson;
  }

  void refill(std::size_t column, const Forest& forest) {
    const std::vector<std::uint32_t>& rows = gaps_[column];
    const std::vector<double> values = forest.predict(features_, rows);
    for (std::size_t i = 0; i < rows.size(); ++i) {
      cells_(rows[i], column) = values[i];
      if (column < bins_.columns()) features_.set(rows[i], column, bins_.of(column, values[i]));
    }
  }

 private:
  const Chain& chain_;
  const FeatureBins& bins_;
  Matrix& cells_;
  Chain::GapRows gaps_;
  BinnedRows features_;
};

}  // namespace

ChainedForests::ChainedForests(const Chain& chain, Matrix cells, Settings settings)
    : bins_(cells, chain.predictors()), forests_(chain.order().size()) {
  if (forests_.empty()) return;
  Filling filling(chain, bins_, cells);
  const std::size_t leaves =
      std::clamp(mostLeaves / (forests_.size() * settings.trees), fewestLeavesPerTree, mostLeavesPerTree);
  const std::size_t earlyTrees = (settings.trees + earlyFraction - 1) / earlyFraction;
  const auto allTrees = static_cast<double>(((settings.rounds - 1) * earlyTrees + settings.trees) * forests_.size());
  Random seeds(settings.seed);
  std::size_t grown = 0;
  for (std::size_t round = 1; round <= settings.rounds; ++round) {
    const std::size_t trees = round == settings.rounds ? settings.trees : earlyTrees;
    for (std::size_t i = 0; i < forests_.size(); ++i, grown += trees) {
      reportProgress(static_cast<double>(grown) / allTrees);
      const std::uint32_t column = chain.order()[i];
      if (round < settings.rounds && !filling.hasGaps(column)) continue;
      forests_[i] = Forest(filling.lessonOf(column), {.trees = trees, .leavesPerTree = leaves}, seeds.bits());
      filling.refill(column, forests_[i]);
    }
  }
}

void ChainedForests::fill(const Chain& chain, Matrix& cells, std::size_t rounds) const {
  Filling filling(chain, bins_, cells);
  for (std::size_t round = 0; round < rounds; ++round) {
    for (std::size_t i = 0; i < forests_.size(); ++i) filling.refill(chain.order()[i], forests_[i]);
  }
}

bool ChainedForests::fits(const Chain& chain) const {
  const auto suits = [&](const Forest& forest, std::uint32_t column) {
    return forest.fits(bins_.columns(), chain.labelCount(column));
  };
  return bins_.columns() == chain.predictors() && std::ranges::equal(forests_, chain.order(), suits);
}

void ChainedForests::fields(Archive& archive) {
  archive("edges", bins_);
  archive("forests", forests_);
}

}  // namespace tw
