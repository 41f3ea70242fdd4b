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

/// Well under each member's spread on a normal sample. They keep scores that hardly differ from being blown up.
constexpr std::array<double, memberCount> leastSpreads{0.01, 0.3, 0.01, 0.01, 0.2};

/// The standardised score from which a member counts as agreeing.
constexpr double agreement = 3;

/// A clump of outliers would vouch for each other as neighbours. So the share of the points that the forest and the
/// covariance find strangest are nobody's neighbours.
constexpr double suspectShare = 0.1;

/// The distance of a normal sample's 90th percentile from its median, in deviations.
constexpr double normalDecile = 1.2816;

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

class Ensemble final : public Scorer {
 public:
  Scores fit(const Matrix& points, std::uint64_t seed) override {
    const Phase silent(0, 0);
    const bool wide = points.columns() > widestCovariance;
    centres_.assign(wide ? covariance : memberCount, 0);
    spreads_ = centres_;
    weights_ = flagWeights(points);
    Opinions opinions;
    const auto learn = [&](Member member, std::vector<double> scores) {
      const std::vector<double> marks = quantiles(scores, {0.5, 0.9});
      centres_[member] = marks[0];
      spreads_[member] = std::max((marks[1] - marks[0]) / normalDecile, leastSpreads[member]);
      opinions[member] = std::move(scores);
    };
    learn(forest, forest_->fit(points, Random(seed, forest).bits()).values);
    learn(histograms, histograms_->fit(points, seed).values);
    if (!wide) learn(covariance, covariance_->fit(points, Random(seed, covariance).bits()).values);
    const Matrix weighed = weigh(points);
    density_.fit(weighed.take(unsuspectedRows(opinions)), seed);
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
    archive("centres", centres_);
    archive("spreads", spreads_);
    archive("weights", weights_);
    archive.require(
        centres_.size() >= covariance && centres_.size() <= memberCount && spreads_.size() == centres_.size(),
        "a centre and a spread for each member");
    const auto isShare = [](double weight) { return weight >= 0 && weight <= 1; };
    archive.require(weights_.size() == width && std::ranges::all_of(weights_, isShare), "a weight for each column");
    forest_->state(archive, width);
    histograms_->state(archive, width);
    density_.state(archive, width);
    if (hasCovariance()) covariance_->state(archive, width);
  }

  std::span<const std::string_view> members() const override { return std::span(memberNames).first(centres_.size()); }

 private:
  using Opinions = std::array<std::vector<double>, memberCount>;

  bool hasCovariance() const { return centres_.size() > covariance; }

  double standardised(const Opinions& opinions, std::size_t member, std::size_t row) const {
    return (opinions[member][row] - centres_[member]) / spreads_[member];
  }

  Matrix weigh(Matrix points) const {
    for (std::size_t row = 0; row < points.rows(); ++row) {
      std::ranges::transform(points.row(row), weights_, points.row(row).begin(), std::multiplies());
    }
    return points;
  }

  std::vector<Row> unsuspectedRows(const Opinions& opinions) const {
    std::vector<double> suspicion(opinions[forest].size());
    for (std::size_t row = 0; row < suspicion.size(); ++row) {
      suspicion[row] = standardised(opinions, forest, row);
      if (hasCovariance()) suspicion[row] += standardised(opinions, covariance, row);
    }
    const double limit = quantiles(suspicion, {1 - suspectShare}).front();
    std::vector<Row> rows = rowRange(0, suspicion.size());
    std::erase_if(rows, [&](Row row) { return suspicion[row] > limit; });
    return rows;
  }

  /// The log of the mean of the exponentials.
  Scores combine(const Opinions& opinions) const {
    const std::size_t rows = opinions[forest].size();
    Scores scores{.values = std::vector<double>(rows), .votes = std::vector<std::uint8_t>(rows)};
    std::vector<double> each(centres_.size());
    for (std::size_t row = 0; row < rows; ++row) {
      for (std::size_t member = 0; member < each.size(); ++member) {
        each[member] = standardised(opinions, member, row);
        if (each[member] >= agreement) scores.votes[row] |= 1U << member;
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
  LocalDensity density_{20};
  /// The ridge keeps the rounding in columns that are all but collinear from drowning the other members.
  std::unique_ptr<Scorer> covariance_ = robustDistance(20, 0.02);
  std::vector<double> centres_;
  std::vector<double> spreads_;
  std::vector<double> weights_;
};

}  // namespace

std::unique_ptr<Scorer> detectorEnsemble() { return std::make_unique<Ensemble>(); }

}  // namespace tw
