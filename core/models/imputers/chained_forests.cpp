#include "models/imputers/chained_forests.hpp"

#include <algorithm>

#include "base/archive.hpp"
#include "base/progress.hpp"

namespace tw {
namespace {

/// Of all of the forests together. This bounds the time, and keeps the saved recipe to a few megabytes.
constexpr std::size_t mostLeaves = 400'000;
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

ChainedForests::ChainedForests(const Chain& chain, Matrix cells, Settings settings) : bins_(cells, chain.predictors()) {
  const std::vector<std::uint32_t>& order = chain.order();
  if (order.empty()) return;
  Filling filling(chain, bins_, cells);
  const std::size_t earlyTrees = (settings.trees + earlyFraction - 1) / earlyFraction;
  std::size_t allTrees = 0;
  for (const std::uint32_t column : order) {
    allTrees += settings.trees + (filling.hasGaps(column) ? (settings.rounds - 1) * earlyTrees : 0);
  }
  const std::size_t leaves = std::clamp(mostLeaves / allTrees, fewestLeavesPerTree, mostLeavesPerTree);
  Random seeds(settings.seed);
  std::size_t grown = 0;
  while (rounds_.size() < settings.rounds) {
    auto& forests = rounds_.emplace_back(order.size());
    const bool isLast = rounds_.size() == settings.rounds;
    const ForestSize size{.trees = isLast ? settings.trees : earlyTrees, .leavesPerTree = leaves};
    for (std::size_t i = 0; i < order.size(); ++i) {
      if (!isLast && !filling.hasGaps(order[i])) continue;
      reportProgress(static_cast<double>(grown) / static_cast<double>(allTrees));
      const Forest& forest = forests[i].emplace(filling.lessonOf(order[i]), size, seeds.bits());
      filling.refill(order[i], forest);
      grown += size.trees;
    }
  }
}

void ChainedForests::fill(const Chain& chain, Matrix& cells) const {
  Filling filling(chain, bins_, cells);
  for (const auto& forests : rounds_) {
    for (std::size_t i = 0; i < forests.size(); ++i) {
      const std::optional<Forest>& forest = forests[i] ? forests[i] : rounds_.back()[i];
      if (forest) filling.refill(chain.order()[i], *forest);
    }
  }
}

bool ChainedForests::fits(const Chain& chain) const {
  const auto suits = [&](const std::optional<Forest>& forest, std::uint32_t column) {
    return !forest || forest->fits(bins_.columns(), chain.labelCount(column));
  };
  const auto allSuit = [&](const auto& forests) { return std::ranges::equal(forests, chain.order(), suits); };
  const bool endsWhole =
      rounds_.empty() ? chain.order().empty()
                      : std::ranges::all_of(rounds_.back(), [](const auto& forest) { return forest.has_value(); });
  return bins_.columns() == chain.predictors() && endsWhole && std::ranges::all_of(rounds_, allSuit);
}

void ChainedForests::fields(Archive& archive) {
  archive("edges", bins_);
  archive("rounds", rounds_);
}

}  // namespace tw
