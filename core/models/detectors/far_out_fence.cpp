#include "models/detectors/far_out_fence.hpp"

#include <algorithm>

#include "base/parallel.hpp"
#include "base/progress.hpp"
#include "base/random.hpp"
#include "stats/quantiles.hpp"

namespace tw {
namespace {

constexpr double farOut = 3;
constexpr double passingShare = 0.002;

// More rows and more columns only lighten the scores' tail, so samples of this size err on the side of flagging less.
constexpr std::size_t mostRows = 1000;
constexpr std::size_t mostColumns = 32;
constexpr std::size_t rowsInAll = 2000;
constexpr std::size_t mostSamples = 25;

struct Box {
  double upper = 0;
  double height = 0;
};

Box boxOf(std::span<const double> scores) {
  const std::vector<double> quartiles = quantiles(scores, {0.25, 0.75});
  return {.upper = quartiles[1], .height = quartiles[1] - quartiles[0]};
}

Matrix normalSample(std::size_t rows, std::size_t width, Random random) {
  Matrix points(rows, width);
  std::generate_n(points.data(), rows * width, [&] { return random.normal(); });
  return points;
}

}  // namespace

double farOutFence(std::span<const double> scores, std::size_t rows, std::size_t width,
                   FunctionRef<std::unique_ptr<Scorer>()> make) {
  const Phase silent(0, 0);
  rows = std::min(rows, mostRows);
  const auto samples = parallelMap(std::min(rowsInAll / rows, mostSamples), [&](std::size_t index) {
    return make()->fit(normalSample(rows, std::min(width, mostColumns), Random(0, index)), index).values;
  });
  std::vector<Box> boxes;
  double usualHeight = 0;
  for (const std::vector<double>& sample : samples) {
    usualHeight += boxes.emplace_back(boxOf(sample)).height / static_cast<double>(samples.size());
  }
  // Categories give scores that hardly differ, and a box with no height would flag every row that is not the commonest.
  const auto heightOf = [&](Box box) { return std::max(box.height, usualHeight / 2); };
  std::vector<double> reaches{farOut};
  for (std::size_t i = 0; i < samples.size() && usualHeight > 0; ++i) {
    for (const double score : samples[i]) reaches.push_back((score - boxes[i].upper) / heightOf(boxes[i]));
  }
  const Box box = boxOf(scores);
  return box.upper + std::max(farOut, quantiles(reaches, {1 - passingShare}).front()) * heightOf(box);
}

}  // namespace tw
