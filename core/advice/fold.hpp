// One fold of a cross-validation, after the recipe.
#pragma once

#include <string>
#include <vector>

#include "recipe/recipe.hpp"

namespace tw {

/// The rows of `table` that have a value in the column `name`.
Table withKnown(const Table& table, std::string_view name);

class Fold {
 public:
  /// Fits `steps` on `train` and applies them to `test`, which keeps its rows. Both have their target marked.
  Fold(const Table& train, const Table& test, const Json& steps, std::uint64_t seed);

  /// Whether the target is text, booleans or two different numbers.
  bool hasClasses() const;

  /// The R² of a linear regression, in the units that the target had before any scaling or transform.
  double linearScore() const;

  struct ClassScores {
    double rocAuc = missing;  ///< The mean over the classes, each against the rest.
    double balancedAccuracy = missing;
  };
  ClassScores logisticScores() const;

  /// What the model did without, or saw otherwise than the user may think.
  std::vector<Notice> notices() const;

 private:
  void chooseFeatures();
  void findTruth(const Table& test);
  /// Values of the target as the recipe leaves it, with what can be undone undone.
  Column restored(const Column& values) const;

  Recipe recipe_;
  Table train_;
  Table test_;
  std::string target_;  ///< Its name after the recipe.
  Column truth_;        ///< For each row of `test_`.
  bool targetChanged_ = false;
  std::size_t rowsUnscored_ = 0;
  std::vector<std::string> features_;
  std::vector<std::string> leftOut_;
};

}  // namespace tw
