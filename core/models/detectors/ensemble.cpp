// Each member sees a kind of outlier that the others can miss. So a member that finds a point ordinary says little, and
// one that finds it strange says much: their standardised scores are joined by a soft maximum, not by a mean.
#include <algorithm>
#include <array>
#include <cmath>

#include "base/progress.hpp"
#include "base/random.hpp"
#include "models/detectors/local_density.hpp"
#include "models/detectors/scorer.hpp"
#include "stats/quantiles.hpp"
#include "table/row.hpp"

namespace tw {
namespace {

enum Member : std::uint8_t { forest, histograms, distance, density, covariance, memberCount };

constexpr std::array<std::string_view, memberCount> memberNames{"isolationForest", "hbos", "knn", "lof", "mahalanobis"};

/// A little under each member's spread on a normal sample. It keeps scores that hardly differ, as those of categories
/// do, from being blown up.
double leastSpread(Member member, std::size_t width) {
  const double root = std::sqrt(static_cast<double>(width));
  return std::array<double, memberCount>{0.08 / root, 0.9, 0.05, 0.03, 0.5}[member];
}

/// A member finds a point strange if its score is so many deviations up, or in its top share: the forest's scores are
/// bounded, and seldom get that far.
constexpr double strangeDeviations = 3;
constexpr double strangeShare = 0.01;

/// A clump of outliers would vouch for each other as neighbours. So of the share of the points that the forest and the
/// covariance find strangest, only one in several is anybody's neighbour: enough to keep the tails from looking empty.
constexpr double suspectShare = 0.1;
constexpr std::size_t suspectsPerNeighbour = 8;

/// A member's spread is taken from the median up to this quantile, so that a fifth of the points may be outliers.
constexpr double upperShare = 0.8;
/// That distance in a normal sample, in deviations.
constexpr double normalSpread = 0.8416;

/// For each column, the weight that brings the values of a flag as near together as two labels are. Standardised, a
/// rare flag would put all of its rows far from the rest.
std::vector<double> flagWeights(const Matrix& points) {
  std::vector<double> weights(points.columns(), 1);
  for (std::size_t c = 0; c < weights.size(); ++c) {
    const std::vector<double> values = points.column(c);
    const auto [low, high] = std::ranges::minmax(values);
    const auto between = [low, high](double value) { return value != low && value != high; };
    if (std::ranges::none_of(values, between)) weights[c] = 1 / std::max(high - low, 1.0);
  }
  return weights;
}

/// Where a member's scores lie.
struct Scale {
  double centre = 0;
  double spread = 1;
  double strange = 0;  ///< Above this, the member votes against a point.

  static Scale of(std::span<const double> scores, double leastSpread) {
    const std::vector<double> marks = quantiles(scores, {0.5, upperShare, 1 - strangeShare});
    const double spread = std::max((marks[1] - marks[0]) / normalSpread, leastSpread);
    return {.centre = marks[0],
            .spread = spread,
            .strange = std::clamp(marks[2], marks[0] + spread, marks[0] + strangeDeviations * spread)};
  }

  void fields(Archive& archive) {
    archive("centre", centre);
    archive("spread", spread);
    archive("strange", strange);
    archive.require(areFinite(std::array{centre, spread, strange}) && spread > 0, "a centre and a spread");
  }
};

class Ensemble final : public Scorer {
 public:
  Scores fit(const Matrix& points, std::uint64_t seed) override {
    const Phase silent(0, 0);
    const bool wide = points.columns() > widestCovariance;
    scales_.resize(wide ? covariance : memberCount);
    weights_ = flagWeights(points);
    Opinions opinions;
    const auto learn = [&](Member member, std::vector<double> scores) {
      scales_[member] = Scale::of(scores, leastSpread(member, points.columns()));
      opinions[member] = std::move(scores);
    };
    learn(forest, forest_->fit(points, Random(seed, forest).bits()).values);
    learn(histograms, histograms_->fit(points, seed).values);
    if (!wide) learn(covariance, covariance_->fit(points, Random(seed, covariance).bits()).values);
    const Matrix weighed = weigh(points);
    density_.fit(weighed.take(neighbourRows(opinions)), seed);
    auto [factors, distances] = density_.measure(weighed);
    learn(distance, std::move(distances));
    learn(density, std::move(factors));
    return combine(opinions);
  }

  Scores score(const Matrix& points) const override {
    auto [factors, distances] = density_.measure(weigh(points));
    return combine({forest_->score(points).values, histograms_->score(points).values, std::move(distances),
                    std::move(factors), hasCovariance() ? covariance_->score(points).values : std::vector<double>()});
  }

  void state(Archive& archive, std::size_t width) override {
    archive("scales", scales_);
    archive("weights", weights_);
    archive.require(scales_.size() >= covariance && scales_.size() <= memberCount, "a scale for each member");
    const auto isShare = [](double weight) { return weight >= 0 && weight <= 1; };
    archive.require(weights_.size() == width && std::ranges::all_of(weights_, isShare), "a weight for each column");
    forest_->state(archive, width);
    histograms_->state(archive, width);
    density_.state(archive, width);
    if (hasCovariance()) covariance_->state(archive, width);
  }

  std::span<const std::string_view> members() const override { return std::span(memberNames).first(scales_.size()); }

 private:
  using Opinions = std::array<std::vector<double>, memberCount>;

  bool hasCovariance() const { return scales_.size() > covariance; }

  double standardised(const Opinions& opinions, std::size_t member, std::size_t row) const {
    return (opinions[member][row] - scales_[member].centre) / scales_[member].spread;
  }

  Matrix weigh(Matrix points) const {
    for (std::size_t row = 0; row < points.rows(); ++row) {
      std::ranges::transform(points.row(row), weights_, points.row(row).begin(), std::multiplies());
    }
    return points;
  }

  std::vector<Row> neighbourRows(const Opinions& opinions) const {
    std::vector<double> suspicion(opinions[forest].size());
    for (std::size_t row = 0; row < suspicion.size(); ++row) {
      suspicion[row] = standardised(opinions, forest, row);
      if (hasCovariance()) suspicion[row] += standardised(opinions, covariance, row);
    }
    const double limit = quantiles(suspicion, {1 - suspectShare}).front();
    std::vector<Row> rows = rowRange(0, suspicion.size());
    std::size_t suspects = 0;
    std::erase_if(rows, [&](Row row) { return suspicion[row] > limit && ++suspects % suspectsPerNeighbour != 0; });
    return rows;
  }

  /// The log of the mean of the exponentials.
  Scores combine(const Opinions& opinions) const {
    const std::size_t rows = opinions[forest].size();
    Scores scores{.values = std::vector<double>(rows), .votes = std::vector<std::uint8_t>(rows)};
    std::vector<double> each(scales_.size());
    for (std::size_t row = 0; row < rows; ++row) {
      for (std::size_t member = 0; member < each.size(); ++member) {
        each[member] = standardised(opinions, member, row);
        if (opinions[member][row] > scales_[member].strange) scores.votes[row] |= 1U << member;
      }
      const double highest = std::ranges::max(each);
      double sum = 0;
      for (const double score : each) sum += std::exp(score - highest);
      scores.values[row] = highest + std::log(sum / static_cast<double>(each.size()));
    }
    return scores;
  }

  std::unique_ptr<Scorer> forest_ = isolationForest(100, 256);
  std::unique_ptr<Scorer> histograms_ = histogramScore(10, Binning::equalWidth);
  /// The blur, in deviations, keeps a crowd of rows that are all but equal from making any row near it seem remote.
  LocalDensity density_{20, 0.3};
  /// The ridge keeps the rounding in columns that are all but collinear from drowning the other members.
  std::unique_ptr<Scorer> covariance_ = robustDistance(20, 0.02);
  std::vector<Scale> scales_;
  std::vector<double> weights_;
};

}  // namespace

std::unique_ptr<Scorer> detectorEnsemble() { return std::make_unique<Ensemble>(); }

}  // namespace tw
