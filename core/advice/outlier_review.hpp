// Looking into the verdicts of a fitted outlier step: which rows, why, and to what effect. Nothing is fitted again.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "advice/outlier_reasons.hpp"
#include "recipe/recipe.hpp"
#include "stats/histogram.hpp"
#include "stats/line.hpp"

namespace tw {

struct ColumnEffect {
  struct Statistics {
    std::size_t count = 0;
    double mean = missing;
    double median = missing;
    double deviation = missing;  ///< Of the sample, with n - 1.

    void fields(Archive& archive);
  };

  std::string column;
  Statistics before;
  Statistics after;

  void fields(Archive& archive);
};

struct LineEffect {
  Line before;
  Line after;
  Line withoutFlagged;  ///< The same as `after`, unless the step changes cells.

  void fields(Archive& archive);
};

class OutlierReview {
 public:
  /// Reviews the step at `index` of `recipe`, or its last outlier step. `start` has been through the first `stepsDone`
  /// steps. If `result` is what the whole recipe made of it, scores that it holds are not computed again.
  OutlierReview(Applied start, std::size_t stepsDone, Recipe recipe, std::optional<std::size_t> index,
                const Table* result = nullptr);

  std::size_t index() const { return recipe_.steps.size() - 1; }
  const Step& step() const { return recipe_.steps.back().step(); }
  bool isRule() const { return detector() == nullptr; }
  /// As the step gets it. Rows are counted in this table.
  const Table& table() const { return input_.table; }

  /// All rows, the strangest first, and their scores in that order. A rule's score is how far a row's worst cell lies
  /// beyond its fences, in widths of those fences.
  std::span<const Row> ranking() const { return ranking_; }
  std::span<const double> rankedScores() const { return rankedScores_; }
  const Histogram& histogram() const { return histogram_; }

  /// `moved`, or else the step's own. A rule's cannot be moved.
  double threshold(std::optional<double> moved = std::nullopt) const;
  /// The threshold that flags the `count` strangest rows, and any that tie with them.
  double thresholdFlagging(std::size_t count) const;
  std::size_t flaggedCount(double threshold) const;

  std::vector<Explanation> explain(std::span<const Row> rows, double threshold) const;

  /// What capping or emptying cells does; for any other action, what removing the flagged rows does.
  std::vector<ColumnEffect> effectOn(std::span<const std::string> names, double threshold) const;
  LineEffect effectOnLine(std::string_view x, std::string_view y, double threshold) const;

  /// The fit of the steps up to this detector, with `threshold` as its cut.
  Fitted withCut(double threshold, const std::optional<std::string>& action) const;

 private:
  const Detector* detector() const { return dynamic_cast<const Detector*>(&step()); }
  const Rule* rule() const { return dynamic_cast<const Rule*>(&step()); }

  void rank();
  Table unflagged(double threshold) const;
  Table treated(double threshold) const;

  Recipe recipe_;  ///< It ends with the step.
  std::size_t stepsDone_;
  Applied input_;
  ScoreColumns opinion_;
  std::vector<Strays> strays_;  ///< Of a rule.
  Matrix ordinary_;             ///< Of a detector: points to compare a strange one with.
  std::vector<Row> ranking_;
  std::vector<double> rankedScores_;
  Histogram histogram_;
};

}  // namespace tw
