#include "support/tables.hpp"

#include <algorithm>
#include <cmath>

#include "base/json_value.hpp"
#include "base/parallel.hpp"

namespace tw::test {

Column texts(const std::vector<std::string>& values) {
  std::vector<std::optional<std::string>> all(values.size());
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (!values[i].empty()) all[i] = values[i];
  }
  return Column::ofTexts(all);
}

std::vector<std::string> cells(const Column& column) {
  std::vector<std::string> all(column.size());
  for (Row row = 0; row < all.size(); ++row) all[row] = column.text(row);
  return all;
}

Fitted fitSteps(const Table& table, std::string_view steps, const FitSettings& settings) {
  return fit(table, Json::parse(steps), settings);
}

Applied replay(const Recipe& recipe, const Table& table, std::optional<bool> keepRows) {
  return tw::apply(loadRecipe(recipeText(recipe)), table, keepRows);
}

std::string noticesOf(const Report& report) {
  std::string messages;
  for (const StepReport& entry : report) {
    for (const Notice& notice : entry.notices) messages += notice.message + "\n";
  }
  return messages;
}

bool near(const std::vector<double>& got, const std::vector<double>& wanted, double tolerance) {
  return std::ranges::equal(got, wanted, [&](double a, double b) {
    return isMissing(b) ? isMissing(a) : std::abs(a - b) <= tolerance * std::max(1.0, std::abs(b));
  });
}

Threads::Threads(std::size_t count) : before_(threadCount()) { setThreadCount(count); }

Threads::~Threads() { setThreadCount(before_); }

}  // namespace tw::test
