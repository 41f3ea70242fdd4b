// An experiment: hide some known values of a column, and see which imputer brings them back best.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "steps/options.hpp"
#include "table/table.hpp"

namespace tw {

struct ImputerTrial {
  std::string column;
  std::optional<std::string> target = std::nullopt;
  double hide = 0.2;
  std::uint32_t maxRows = 5000;
  std::uint64_t seed = 0;

  void options(Options& option);
};

struct ImputerScore {
  std::string step;  ///< As JSON text, ready to add to a recipe.
  /// For numbers, the root mean square error in deviations of the column; else the share that is wrong.
  double error = 0;
  /// How far the filled values are distributed from the hidden ones, from 0 to 1: the Kolmogorov-Smirnov distance for
  /// numbers, else the total variation distance.
  double distortion = 0;
  std::size_t unfilled = 0;  ///< Each counts as an error of one deviation, or as wrong.
  std::size_t errorRank = 1;
  std::size_t distortionRank = 1;

  void fields(Archive& archive);
};

struct ImputerComparison {
  std::size_t rowCount = 0;
  std::size_t hiddenCount = 0;
  std::vector<ImputerScore> imputers = {};  ///< By the sum of error and distortion, the best first.
  std::string summary = {};

  void fields(Archive& archive);
};

/// `imputers` is a list of steps, or null for all that suit the column.
ImputerComparison compareImputers(const Table& table, const Json& imputers, const ImputerTrial& trial);

}  // namespace tw
