#include "models/detectors/far_out_fence.hpp"

#include <algorithm>

#include "base/parallel.hpp"
#include "base/progress.hpp"
#include "models/detectors/normal_twin.hpp"
#include "stats/moments.hpp"
#include "stats/quantiles.hpp"

namespace tw {
namespace {

constexpr double farOut = 3;
constexpr double passingShare = 0.001;

constexpr std::size_t mostColumns = NormalTwin::mostColumns;

constexpr std::size_t mostSamples = 40;

/// The rows of each normal sample. In few columns the scores' tail changes with the rows for longer; and where columns
/// are left out, so are rows, since a covariance depends on their ratio.
std::size_t sampleRows(std::size_t rows, std::size_t width) {
  if (width > mostColumns) rows = std::min(rows, std::max(rows * mostColumns / width, mostColumns));
  return std::min(rows, std::clamp<std::size_t>(16'000 / width, 1000, 4000));
}

/// The rows of all samples together. In few columns, where the tail varies most from one sample to the next, a large
/// table can afford more.
std::size_t rowsInAll(std::size_t scored, std::size_t width) {
  return std::clamp<std::size_t>(8 * std::min<std::size_t>(scored, 100'000), 2000,
                                 std::max<std::size_t>(32'000 / width / width, 2000));
}

struct Box {
  double upper = 0;
  double height = 0;
};

Box boxOf(std::span<const double> scores) {
  const std::vector<double> quartiles = quantiles(scores, {0.25, 0.75});
  const double height = quartiles[1] - quartiles[0];
  // Where most scores are equal, the height is that of a normal sample with their deviation.
  return {.upper = quartiles[1], .height = height > 1e-9 ? height : 1.349 * momentsOf(scores).deviation};
}

}  // namespace

double farOutFence(std::span<const double> scores, const Matrix& shape, std::size_t rows,
                   FunctionRef<std::unique_ptr<Scorer>()> make) {
  const Phase silent(0, 0);
  const NormalTwin twin(shape);
  rows = sampleRows(std::min<std::size_t>(rows, 1'000'000), twin.measurements());
  const std::size_t count =
      std::clamp<std::size_t>(rowsInAll(scores.size(), twin.measurements()) / rows, 1, mostSamples);
  const auto samples = parallelMap(
      count, [&](std::size_t index) { return make()->fit(twin.sample(rows, Random(0, index)), index).values; });
  std::vector<Box> boxes;
  double usualHeight = 0;
  for (const std::vector<double>& sample : samples) {
    usualHeight += boxes.emplace_back(boxOf(sample)).height / static_cast<double>(samples.size());
  }
  // Categories give scores that hardly differ, and a box with no height would flag every row that is not the commonest.
  const double leastHeight = make()->scoresDistances() ? usualHeight / 4 : usualHeight;
  const auto heightOf = [&](Box box) { return std::max(box.height, leastHeight); };
  std::vector<double> reaches{farOut};
  for (std::size_t i = 0; i < samples.size() && usualHeight > 0; ++i) {
    for (const double score : samples[i]) reaches.push_back((score - boxes[i].upper) / heightOf(boxes[i]));
  }
  const Box box = boxOf(scores);
  return box.upper + std::max(farOut, quantiles(reaches, {1 - passingShare}).front()) * heightOf(box);
}

}  // namespace tw
