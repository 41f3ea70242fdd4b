// An experiment: how well a plain model predicts the target after a recipe, on rows that neither has seen.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/notice.hpp"
#include "steps/options.hpp"
#include "table/table.hpp"

namespace tw {

struct CrossValidation {
  std::optional<std::string> target = std::nullopt;
  std::uint32_t folds = 5;
  std::uint32_t maxRows = 20'000;
  std::uint64_t seed = 0;

  void options(Options& option);

  /// The rows of `table` that have a target, or a sample of them, with the target marked.
  Table rowsOf(const Table& table) const;
};

enum class PlainModel : std::uint8_t { linear, logistic };

constexpr auto namesOf(PlainModel) { return std::to_array<std::string_view>({"linear", "logistic"}); }

struct Judgement {
  PlainModel model = PlainModel::linear;
  double score = missing;      ///< The mean of `scores`.
  double deviation = missing;  ///< Of `scores`, as a sample.
  /// R² or ROC AUC, for each fold in which the target varies.
  std::vector<double> scores = {};
  /// The mean, over the classes, of the share of their rows that get the highest probability for them.
  std::optional<double> balancedAccuracy = std::nullopt;
  std::size_t rowCount = 0;
  std::vector<Notice> notices = {};

  void fields(Archive& archive);
};

/// Fits `steps` anew inside each fold. The folds depend on the table and the seed, and not on the steps.
/// Without a `model`, text, booleans and two different numbers get the logistic one.
Judgement judgeRecipe(const Table& table, const Json& steps, const CrossValidation& trial,
                      std::optional<PlainModel> model = std::nullopt);

}  // namespace tw
