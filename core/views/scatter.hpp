// Any number of points as a grid of counts, with each point that stands apart given exactly.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "stats/line.hpp"
#include "table/literal.hpp"
#include "table/table.hpp"

namespace tw {

enum class PointKind : std::uint8_t { ordinary, outlier, made };

constexpr auto namesOf(PointKind) { return std::to_array<std::string_view>({"ordinary", "outlier", "made"}); }

struct ScatterSettings {
  std::string x;
  std::string y;
  std::optional<std::string> by = std::nullopt;
  /// The rows to set apart. By default, those beyond the fences of either column.
  std::optional<std::vector<Row>> outliers = std::nullopt;
  bool zoom = false;  ///< Whether the axes span only the rows that are not outliers.
};

/// An axis from `low` to `high`, cut into equal steps.
struct ScatterAxis {
  double low = missing;
  double high = missing;
  std::size_t steps = 0;

  void fields(Archive& archive);
};

/// The points of one kind and one group. Each is either listed or counted in a cell.
struct ScatterLayer {
  PointKind kind = PointKind::ordinary;
  Literal group = {};  ///< Missing for the rare groups, and where there are none.
  std::size_t count = 0;
  std::vector<double> x = {};
  std::vector<double> y = {};
  std::vector<std::size_t> lines = {};  ///< Of the file; 0 where there is none.
  std::vector<std::size_t> cells = {};  ///< Numbered along x, then along y.
  std::vector<std::size_t> cellCounts = {};

  void fields(Archive& archive);
};

struct Scatter {
  ScatterAxis x;
  ScatterAxis y;
  std::vector<ScatterLayer> layers;
  std::size_t outliers = 0;
  std::size_t beyond = 0;  ///< The outliers that a zoom leaves out.
  Line line;
  Line lineWithoutOutliers;

  void fields(Archive& archive);
};

/// Of the rows that have both values.
Scatter scatterOf(const Table& table, const ScatterSettings& settings);

}  // namespace tw
