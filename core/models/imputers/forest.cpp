#include "models/imputers/forest.hpp"

#include <algorithm>
#include <cmath>

#include "base/archive.hpp"
#include "base/parallel.hpp"
#include "stats/quantiles.hpp"

namespace tw {

Forest::Forest(Lesson lesson, ForestSize size, std::uint64_t seed) : labelCount_(lesson.labelCount) {
  if (labelCount_ == 0) {
    const std::vector<double> marks = quantiles(lesson.answers, {0, 0.25, 0.5, 0.75, 1});
    const double range = marks[4] - marks[0];
    const double spread = marks[3] > marks[1] ? marks[3] - marks[1] : range / 1000;
    origin_ = marks[2];
    unit_ = range > 0 ? std::max(spread / 1024, range * 0x1p-50) : 1;
    for (double& answer : lesson.answers) answer = (answer - origin_) / unit_;
  }
  trees_ = parallelMap(size.trees,
                       [&](std::size_t tree) { return DecisionTree(lesson, size.leavesPerTree, Random(seed, tree)); });
}

std::vector<double> Forest::predict(const BinnedRows& features, std::span<const std::uint32_t> rows) const {
  std::vector<double> predictions(rows.size());
  parallelFor(rows.size(), 1024, [&](std::size_t begin, std::size_t end) {
    predictSome(features, rows.subspan(begin, end - begin), std::span(predictions).subspan(begin, end - begin));
  });
  return predictions;
}

void Forest::predictSome(const BinnedRows& features, std::span<const std::uint32_t> rows, std::span<double> out) const {
  std::vector<double> answers(rows.size());
  Matrix votes(rows.size(), labelCount_);
  for (const DecisionTree& tree : trees_) {
    tree.predict(features, rows, answers);
    for (std::size_t i = 0; i < rows.size(); ++i) {
      if (labelCount_ > 0) {
        votes(i, static_cast<std::size_t>(answers[i])) += 1;
      } else {
        out[i] += answers[i];
      }
    }
  }
  for (std::size_t i = 0; i < rows.size(); ++i) {
    out[i] = labelCount_ > 0 ? static_cast<double>(std::ranges::max_element(votes.row(i)) - votes.row(i).begin())
                             : origin_ + out[i] / static_cast<double>(trees_.size()) * unit_;
  }
}

bool Forest::fits(std::size_t features, std::size_t labelCount) const {
  return labelCount == labelCount_ && !trees_.empty() &&
         std::ranges::all_of(trees_, [&](const DecisionTree& tree) { return tree.fits(features, labelCount); });
}

void Forest::fields(Archive& archive) {
  archive("labelCount", labelCount_);
  archive("origin", origin_);
  archive("unit", unit_);
  archive("trees", trees_);
  archive.require(std::isfinite(origin_) && std::isfinite(unit_), "an origin and a unit");
}

}  // namespace tw
