#include "models/imputers/decision_tree.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "base/archive.hpp"

namespace tw {
namespace {

constexpr std::size_t rowsPerLeaf = 16;
constexpr std::size_t fewestRowsToCut = 4;
constexpr std::size_t deepest = 48;

/// A node tries a cut in a feature for every so many rows, and at least one.
constexpr std::size_t rowsPerCut = 32;
constexpr std::size_t mostCuts = 15;

constexpr std::int32_t binsPerFeature = 256;

}  // namespace

class TreeGrower {
 public:
  TreeGrower(const Lesson& lesson, std::size_t leaves, Random random, std::vector<DecisionTree::Node>& nodes)
      : lesson_(lesson),
        random_(random),
        nodes_(nodes),
        inputs_(lesson.inputs),
        tries_(std::clamp<std::size_t>(inputs_.size() * 2 / 3, 4, 24)),
        outputs_(std::max<std::size_t>(lesson.labelCount, 1)),
        totals_(outputs_),
        low_(outputs_),
        sums_((mostCuts + 2) * outputs_) {
    for (const std::uint32_t i : random_.choose(leaves * rowsPerLeaf, lesson.rows.size())) {
      const double answer = lesson.answers[i];
      samples_.push_back(lesson.labelCount > 0 ? Sample{lesson.rows[i], static_cast<std::uint32_t>(answer), 1}
                                               : Sample{lesson.rows[i], 0, answer});
    }
    bins_.resize(samples_.size());
    // Uneven cuts leave leaves of about two fifths of the smallest node that is cut.
    fewestToCut_ = std::max(fewestRowsToCut, samples_.size() * 5 / (2 * leaves));
  }

  void grow() { grow(samples_, 0); }

 private:
  /// A category is an indicator for each label, whose squared error is the Gini impurity: one rule serves both kinds.
  struct Sample {
    std::uint32_t row;
    std::uint32_t output;
    double value;
  };

  struct Cut {
    double merit = -1;
    std::uint32_t feature = 0;
    std::int32_t bin = -1;
  };

  void grow(std::span<Sample> samples, std::size_t depth) {
    std::ranges::fill(totals_, 0);
    bool isPure = true;
    for (const Sample& sample : samples) {
      totals_[sample.output] += sample.value;
      isPure &= sample.output == samples[0].output && sample.value == samples[0].value;
    }
    const Cut cut = isPure || samples.size() < fewestToCut_ || depth == deepest ? Cut() : bestCut(samples);
    const auto index = static_cast<std::uint32_t>(nodes_.size());
    nodes_.push_back({.feature = cut.feature, .cut = cut.bin, .high = index});
    if (cut.bin < 0) {
      nodes_.back().answer = lesson_.labelCount > 0
                                 ? static_cast<double>(std::ranges::max_element(totals_) - totals_.begin())
                                 : std::nearbyint(totals_[0] / static_cast<double>(samples.size()));
      return;
    }
    const std::size_t low = moveLowForward(samples, cut);
    grow(samples.first(low), depth + 1);
    nodes_[index].high = static_cast<std::uint32_t>(nodes_.size());
    grow(samples.subspan(low), depth + 1);
  }

  /// Not `std::partition`, whose order, and so the rounding of later sums, differs between libraries.
  std::size_t moveLowForward(std::span<Sample> samples, Cut cut) const {
    const std::uint8_t* const bins = lesson_.features.column(cut.feature);
    std::size_t low = 0;
    for (Sample& sample : samples) {
      const bool isLow = bins[sample.row] <= cut.bin;
      std::swap(sample, samples[low]);
      low += isLow ? 1 : 0;
    }
    return low;
  }

  Cut bestCut(std::span<const Sample> samples) {
    Cut best;
    for (std::size_t i = 0, tried = 0; i < inputs_.size() && tried < tries_; ++i) {
      std::swap(inputs_[i], inputs_[i + random_.below(inputs_.size() - i)]);
      tried += tryFeature(inputs_[i], samples, best) ? 1 : 0;
    }
    return best;
  }

  /// Tries evenly spaced cuts from a random start. Returns false if the feature is constant here.
  bool tryFeature(std::uint32_t feature, std::span<const Sample> samples, Cut& best) {
    const std::uint8_t* const column = lesson_.features.column(feature);
    std::int32_t least = binsPerFeature;
    std::int32_t most = 0;
    for (std::size_t i = 0; i < samples.size(); ++i) {
      const std::int32_t bin = bins_[i] = column[samples[i].row];
      least = std::min(least, bin);
      most = std::max(most, bin);
    }
    if (least == most) return false;
    // A bin's slot is (bin * step + start) >> 16: 0 for the least, and `cuts` for the most.
    const auto cuts = static_cast<std::int32_t>(std::clamp<std::size_t>(samples.size() / rowsPerCut, 1, mostCuts));
    const std::int32_t step = (cuts << 16) / (most - least);
    const std::int32_t start = static_cast<std::int32_t>(binsPerFeature + random_.below(65'000)) - least * step;
    std::array<std::uint32_t, mostCuts + 1> counts{};
    std::fill_n(sums_.begin(), (cuts + 1) * outputs_, 0);
    for (std::size_t i = 0; i < samples.size(); ++i) {
      const std::int32_t slot = (bins_[i] * step + start) >> 16;
      ++counts[slot];
      sums_[slot * outputs_ + samples[i].output] += samples[i].value;
    }
    std::ranges::fill(low_, 0);
    double lowCount = 0;
    for (std::int32_t slot = 0; slot < cuts; ++slot) {
      lowCount += counts[slot];
      const double merit = meritAfter(slot, lowCount, static_cast<double>(samples.size()) - lowCount);
      if (merit > best.merit) best = {merit, feature, (((slot + 1) << 16) - 1 - start) / step};
    }
    return true;
  }

  /// Moves a slot to the low side. The squared error falls by as much as the result rises.
  double meritAfter(std::size_t slot, double lowCount, double highCount) {
    double lowSquares = 0;
    double highSquares = 0;
    for (std::size_t output = 0; output < outputs_; ++output) {
      const double low = low_[output] += sums_[slot * outputs_ + output];
      lowSquares += low * low;
      highSquares += (totals_[output] - low) * (totals_[output] - low);
    }
    return lowSquares / lowCount + highSquares / highCount;
  }

  const Lesson& lesson_;
  Random random_;
  std::vector<DecisionTree::Node>& nodes_;
  std::vector<std::uint32_t> inputs_;
  std::size_t tries_;
  std::size_t outputs_;
  std::size_t fewestToCut_ = 0;
  std::vector<Sample> samples_;
  std::vector<std::uint8_t> bins_;
  std::vector<double> totals_;
  std::vector<double> low_;
  std::vector<double> sums_;  ///< By slot and output.
};

DecisionTree::DecisionTree(const Lesson& lesson, std::size_t leaves, Random random) {
  TreeGrower(lesson, leaves, random, nodes_).grow();
}

void DecisionTree::predict(const BinnedRows& features, std::span<const std::uint32_t> rows,
                           std::span<double> out) const {
  // Several rows go down together, without branches, so that their loads overlap.
  constexpr std::size_t abreast = 8;
  for (std::size_t first = 0; first < rows.size(); first += abreast) {
    const std::size_t count = std::min(abreast, rows.size() - first);
    std::array<std::uint32_t, abreast> at{};
    for (std::int32_t allLeaves = nodes_[0].cut; allLeaves >= 0;) {
      allLeaves = -1;
      for (std::size_t i = 0; i < count; ++i) {
        const Node& node = nodes_[at[i]];
        const auto isLow = static_cast<std::uint32_t>(features.column(node.feature)[rows[first + i]] <= node.cut);
        at[i] = node.high + ((at[i] + 1 - node.high) & -isLow);
        allLeaves &= node.cut;
      }
    }
    for (std::size_t i = 0; i < count; ++i) out[first + i] = nodes_[at[i]].answer;
  }
}

bool DecisionTree::fits(std::size_t features, std::size_t labelCount) const {
  return std::ranges::all_of(nodes_, [&](const Node& node) {
    if (!node.isLeaf()) return node.feature < features;
    return labelCount == 0 || (node.answer >= 0 && node.answer < static_cast<double>(labelCount));
  });
}

// Saved as the nodes in order, each `feature * 256 + cut` or -1 for a leaf. No such list can make a cycle.
void DecisionTree::fields(Archive& archive) {
  std::vector<std::int32_t> cuts;
  std::vector<double> answers;
  for (const Node& node : nodes_) {
    cuts.push_back(node.isLeaf() ? -1 : static_cast<std::int32_t>(node.feature) * binsPerFeature + node.cut);
    if (node.isLeaf()) answers.push_back(node.answer);
  }
  archive("cuts", cuts);
  archive("answers", answers);
  if (archive.loads()) relink(cuts, answers, archive);
}

void DecisionTree::relink(std::span<const std::int32_t> cuts, std::span<const double> answers, const Archive& archive) {
  constexpr std::string_view whole = "two branches for each cut, and an answer for each leaf";
  archive.require(cuts.size() + 1 == 2 * answers.size() && areFinite(answers), whole);
  std::vector<std::uint32_t> open;
  for (const std::int32_t cut : cuts) {
    const auto index = static_cast<std::uint32_t>(nodes_.size());
    if (index > 0 && nodes_.back().isLeaf()) {
      archive.require(!open.empty(), whole);
      nodes_[open.back()].high = index;
      open.pop_back();
    }
    if (cut >= 0) {
      open.push_back(index);
      nodes_.push_back({.feature = static_cast<std::uint32_t>(cut / binsPerFeature), .cut = cut % binsPerFeature});
    } else {
      archive.require(!answers.empty(), whole);
      nodes_.push_back({.high = index, .answer = answers.front()});
      answers = answers.subspan(1);
    }
  }
  archive.require(open.empty(), whole);
}

}  // namespace tw
