// The detectors that judge whole rows. They differ only in how they score.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "models/detectors/gap_filler.hpp"
#include "models/detectors/scorer.hpp"
#include "steps/features.hpp"
#include "steps/outliers/cut.hpp"
#include "steps/outliers/usual.hpp"
#include "steps/step.hpp"

namespace tw {

/// A detector's opinion of each row. Only an ensemble has votes.
struct ScoreColumns {
  Column scores;
  std::optional<Column> votes = std::nullopt;
};

class Detector : public Step {
 public:
  enum class Action : std::uint8_t { flag, drop };
  friend constexpr auto namesOf(Action) { return std::to_array<std::string_view>({"flag", "drop"}); }

  void options(Options& option) final;
  void state(Archive& archive) final;
  Table fit(const Table& table, Run& run) final;
  Table apply(const Table& table, Run& run) const final;

  /// The rows of `table` as the scorer takes them, and their scores.
  Matrix pointsOf(const Table& table) const;
  ScoreColumns scoresOf(const Table& table) const;
  /// The point of a row with every cell missing: the most ordinary that the detector can think of.
  Matrix blankPoint() const;

  /// Those that this step added to `table`, if it has them.
  std::optional<ScoreColumns> scoresIn(const Table& table) const;

  /// Flags or drops the rows whose scores reach the threshold.
  Table treat(const Table& table, const ScoreColumns& opinion, Run& run) const;

  /// Shares what `other`, a step of the same kind, has learned, but cuts at `threshold`.
  void takeOver(const Detector& other, double threshold);

  double threshold() const { return threshold_; }
  const Features& features() const { return learned_->features; }
  const Usual& usual(std::size_t feature) const { return learned_->usual[feature]; }
  /// Null where there were no columns to judge by.
  const Scorer* scorer() const { return learned_->scorer.get(); }

 protected:
  virtual void ownOptions(Options& /*option*/) {}
  virtual std::unique_ptr<Scorer> makeScorer() const = 0;

  /// The most rows to learn from. A larger table is sampled, and the summary says so.
  virtual std::size_t mostRows(std::size_t rows) const { return rows; }

  /// Whether the method itself looks at no more than `mostRows`, so that a sample is no approximation.
  virtual bool samplesByDesign() const { return false; }

  /// Whether it judges each column by itself. Then it takes gaps as they are, and a category as one column of codes.
  virtual bool judgesColumnsApart() const { return false; }

  /// The boundary that the method itself draws, if it has one.
  virtual std::optional<double> ownBoundary(std::span<const double> /*scores*/) const { return std::nullopt; }

  /// Refuses, or tells of, what makes the method unfit for these features, before the work starts.
  virtual void warn(const Table& /*table*/, Run& /*run*/) const {}

  /// For the options `sampleSize` of detectors that can learn from any number of rows.
  static void sampleOption(Options& option, std::optional<std::size_t>& sampleSize);

  /// The most points among which `rows` rows find their neighbours in reasonable time, whatever the data's shape.
  std::size_t searchableRows(std::size_t rows) const;

  /// Refuses more neighbours than memory holds, and tells where there are too few rows for `k`.
  void checkNeighbours(std::size_t k, const Table& table, Run& run) const;

  /// Whether numbers are standardised: the option `scale` of the detectors that measure distances.
  bool scale = true;

 private:
  struct Learned {
    Features features;
    std::optional<GapFiller> filler;
    std::vector<Usual> usual;
    std::unique_ptr<Scorer> scorer;
    std::size_t sampledRows = 0;  ///< Zero where it learned from every row.
    std::string scoreName;
    std::string flagName;
    std::string votesName;
  };

  void learnColumns(const Table& table, Run& run);
  ScoreColumns learnScorer(const Table& table, Run& run);
  double defaultThreshold(const Table& table, std::span<const double> scores, const Run& run) const;
  ScoreColumns columnsOf(Scores scores) const;

  Action action_ = Action::flag;
  Cut cut_;
  double threshold_ = 1;
  std::shared_ptr<Learned> learned_ = std::make_shared<Learned>();
};

}  // namespace tw
