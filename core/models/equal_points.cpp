#include "models/equal_points.hpp"

namespace tw {

Groups equalPoints(const Matrix& points) {
  if (points.rows() < 2) return Groups::of({}, points.rows());
  std::vector<Column> columns;
  columns.reserve(points.columns());
  for (std::size_t c = 0; c < points.columns(); ++c) columns.push_back(Column::ofNumbers(points.column(c)));
  return Groups::of(columns, points.rows());
}

std::vector<Row> leadersOf(const Groups& groups) {
  std::vector<Row> leaders(groups.size());
  for (std::size_t group = 0; group < leaders.size(); ++group) leaders[group] = groups[group].front();
  return leaders;
}

}  // namespace tw
