#include "stats/whole.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace tw {
namespace {

/// Stops at the first known value that fails.
template <class Test>
bool allKnown(const Column& column, Test test) {
  std::array<double, 256> buffer;
  for (std::size_t begin = 0; begin < column.size(); begin += buffer.size()) {
    const std::span values(buffer.data(), std::min(buffer.size(), column.size() - begin));
    column.read(begin, values);
    if (!std::ranges::all_of(values, [&](double value) { return isMissing(value) || test(value); })) return false;
  }
  return true;
}

}  // namespace

bool isWhole(const Column& column) {
  return allKnown(column, [](double value) { return value == std::trunc(value); });
}

bool hasTwoValuesAtMost(const Column& column) {
  double first = missing;
  double second = missing;
  return allKnown(column, [&](double value) {
    if (isMissing(first)) first = value;
    if (isMissing(second) && value != first) second = value;
    return value == first || value == second;
  });
}

}  // namespace tw
