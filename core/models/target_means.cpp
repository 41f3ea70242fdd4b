#include "models/target_means.hpp"

#include <algorithm>

#include "base/parallel.hpp"

namespace tw {

void TargetMeans::Sums::add(double value, double weight) {
  if (isMissing(value)) return;
  count += weight;
  sum += weight * value;
  squares += weight * value * value;
}

double TargetMeans::Sums::variance() const { return std::max(0.0, (squares - sum * sum / count) / count); }

TargetMeans::TargetMeans(std::span<const Row> categories, std::size_t count, std::vector<double> target,
                         std::optional<double> smooth)
    : categories_(categories), target_(std::move(target)), smooth_(smooth), sums_(count + 1) {
  const Moments moments = momentsOf(target_);
  scale_ = Affine::centred(moments.min, moments.min, moments.max);
  scale_.apply(target_);
  for (std::size_t row = 0; row < target_.size(); ++row) sums_[categories_[row]].add(target_[row], 1);
}

std::vector<double> TargetMeans::meansOf(const std::vector<Sums>& sums) const {
  Sums all;
  for (const Sums& one : sums) all = {all.count + one.count, all.sum + one.sum, all.squares + one.squares};
  const double overall = all.sum / all.count;
  const double variance = all.variance();
  std::vector<double> means(sums.size(), overall);
  for (std::size_t category = 0; category + 1 < sums.size(); ++category) {
    const Sums& own = sums[category];
    if (own.count == 0 || variance == 0) continue;
    const double weight = smooth_.value_or(own.variance() / variance);
    means[category] = std::clamp((own.sum + weight * overall) / (own.count + weight), 0.0, 1.0);
  }
  scale_.undo(means);
  return means;
}

std::vector<double> TargetMeans::crossFitted(const Groups& folds) const {
  std::vector<double> encoded(target_.size());
  parallelFor(folds.size(), 1 + rowsPerPiece * folds.size() / (target_.size() + 1),
              [&](std::size_t begin, std::size_t end) {
                for (std::size_t fold = begin; fold < end; ++fold) {
                  std::vector<Sums> others = sums_;
                  for (const Row row : folds[fold]) others[categories_[row]].add(target_[row], -1);
                  std::vector<double> means = meansOf(others);
                  means.back() = missing;
                  for (const Row row : folds[fold]) encoded[row] = means[categories_[row]];
                }
              });
  return encoded;
}

}  // namespace tw
