// Small tables and recipes, as tests state them.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "recipe/recipe.hpp"

namespace tw::test {

inline Column numbers(std::vector<double> values) { return Column::ofNumbers(std::move(values)); }

/// An empty text is a missing cell.
Column texts(const std::vector<std::string>& values);

/// The cells as they would be written.
std::vector<std::string> cells(const Column& column);

/// `steps` is JSON text: a list of steps.
Fitted fitSteps(const Table& table, std::string_view steps, const FitSettings& settings = {});

/// Applies the recipe after saving and loading it.
Applied replay(const Recipe& recipe, const Table& table, std::optional<bool> keepRows = std::nullopt);

/// The messages of all of a report's notices, a line each.
std::string noticesOf(const Report& report);

/// Whether the numbers agree within `tolerance`, relative above 1, and are missing in the same places.
bool near(const std::vector<double>& got, const std::vector<double>& wanted, double tolerance = 1e-9);

/// While it lives, parallel loops use `count` threads.
class Threads {
 public:
  explicit Threads(std::size_t count);
  ~Threads();
  Threads(const Threads&) = delete;
  Threads& operator=(const Threads&) = delete;

 private:
  std::size_t before_;
};

}  // namespace tw::test
