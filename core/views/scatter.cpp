#include "views/scatter.hpp"

#include <algorithm>
#include <cmath>

#include "base/error.hpp"
#include "stats/moments.hpp"
#include "stats/quantiles.hpp"
#include "table/groups.hpp"
#include "views/bars.hpp"
#include "views/distribution.hpp"

namespace tw {
namespace {

constexpr std::size_t stepsAlongX = 96;
constexpr std::size_t stepsAlongY = 54;
constexpr std::size_t mostGroups = 6;  ///< As many as there are colours that all can tell apart.
constexpr std::size_t kindCount = namesOf(PointKind{}).size();
/// All points are listed where there are no more than this, and otherwise those of cells that hold `fewInCell`.
constexpr std::size_t fewPoints = 10'000;
constexpr std::size_t fewInCell = 2;

/// A value for each row of the table.
struct Points {
  Table table;
  std::vector<double> x;
  std::vector<double> y;
  std::vector<std::uint8_t> isOutlier;
};

void markBeyondFences(const std::vector<double>& values, std::vector<std::uint8_t>& marks) {
  const std::vector<double> quartiles = quantiles(values, {0.25, 0.75});
  if (!(quartiles[0] < quartiles[1])) return;
  const BoxFences fences = BoxFences::of(quartiles[0], quartiles[1]);
  for (Row row = 0; row < values.size(); ++row)
    marks[row] |= values[row] < fences.low || values[row] > fences.high ? 1 : 0;
}

std::vector<std::uint8_t> outlierMarks(const Points& points, const ScatterSettings& settings) {
  std::vector<std::uint8_t> marks(points.x.size());
  if (!settings.outliers) {
    markBeyondFences(points.x, marks);
    markBeyondFences(points.y, marks);
    return marks;
  }
  for (const Row row : *settings.outliers) {
    if (row >= marks.size())
      fail(Fault::badOption, "The option \"outliers\" names row {}, which the table lacks.", row);
    marks[row] = 1;
  }
  return marks;
}

bool isMostlyWhole(const Column& values) {
  std::size_t whole = 0;
  values.scan(0, values.size(), [&](std::size_t, std::span<double> stretch) {
    whole += std::ranges::count_if(stretch, [](double value) { return value == std::floor(value); });
  });
  return 2 * whole > values.size();
}

ScatterAxis axisOf(const Column& values, std::size_t steps) {
  const Moments moments = momentsOf(values);
  const double rough = (moments.max - moments.min) / static_cast<double>(steps);
  if (!(rough >= 0.25 && rough < 20) || !isMostlyWhole(values))
    return {.low = moments.min, .high = moments.max, .steps = steps};
  // Steps that held different numbers of whole values would show as stripes.
  const double low = std::round(moments.min) - 0.5;
  const double count = std::ceil((moments.max - low) / std::ceil(rough));
  return {.low = low, .high = low + count * std::ceil(rough), .steps = static_cast<std::size_t>(count)};
}

/// Halves keep the width of any range finite.
std::size_t stepOf(const ScatterAxis& axis, double value) {
  if (axis.low == axis.high) return 0;
  const double share = (value / 2 - axis.low / 2) / (axis.high / 2 - axis.low / 2);
  return std::min(axis.steps - 1, static_cast<std::size_t>(share * static_cast<double>(axis.steps)));
}

bool spans(const ScatterAxis& axis, double value) { return value >= axis.low && value <= axis.high; }

ScatterLayer layerOf(const Points& points, std::span<const Row> rows, const Scatter& scatter, std::size_t mostListed) {
  std::vector<std::uint32_t> cellOfRow(rows.size());
  std::vector<std::size_t> counts(scatter.x.steps * scatter.y.steps);
  for (std::size_t i = 0; i < rows.size(); ++i) {
    cellOfRow[i] = stepOf(scatter.y, points.y[rows[i]]) * scatter.x.steps + stepOf(scatter.x, points.x[rows[i]]);
    ++counts[cellOfRow[i]];
  }
  ScatterLayer layer{.count = rows.size()};
  for (std::size_t i = 0; i < rows.size(); ++i) {
    if (counts[cellOfRow[i]] > mostListed) continue;
    layer.x.push_back(points.x[rows[i]]);
    layer.y.push_back(points.y[rows[i]]);
    layer.lines.push_back(points.table.lineage().line(rows[i]).value_or(0));
  }
  for (std::size_t cell = 0; cell < counts.size(); ++cell) {
    if (counts[cell] <= mostListed) continue;
    layer.cells.push_back(cell);
    layer.cellCounts.push_back(counts[cell]);
  }
  return layer;
}

void addLayers(const Points& points, const std::vector<Row>& shown, const ScatterSettings& settings, Scatter& scatter) {
  const Categories groups = settings.by ? commonestCategories(points.table[*settings.by], mostGroups) : Categories{};
  const std::size_t groupCount = groups.counts.size() + 1;
  std::vector<std::int32_t> layerOfRow(points.x.size(), -1);
  for (const Row row : shown) {
    PointKind kind = points.isOutlier[row] != 0 ? PointKind::outlier : PointKind::ordinary;
    if (!points.table.lineage().sourceRow(row)) kind = PointKind::made;
    layerOfRow[row] = static_cast<std::int32_t>(static_cast<std::size_t>(kind) * groupCount) +
                      (settings.by ? groups.codes[row] + 1 : 0);
  }
  const Groups layers(layerOfRow, kindCount * groupCount);
  for (std::size_t index = 0; index < layers.size(); ++index) {
    if (layers[index].empty()) continue;
    ScatterLayer layer = layerOf(points, layers[index], scatter, shown.size() <= fewPoints ? fewPoints : fewInCell);
    layer.kind = static_cast<PointKind>(index / groupCount);
    if (index % groupCount > 0) layer.group = Literal::of(groups.values, index % groupCount - 1);
    scatter.layers.push_back(std::move(layer));
  }
}

}  // namespace

void ScatterAxis::fields(Archive& archive) {
  archive("low", low);
  archive("high", high);
  archive("steps", steps);
}

void ScatterLayer::fields(Archive& archive) {
  archive("kind", kind);
  archive("group", group);
  archive("count", count);
  archive("x", x);
  archive("y", y);
  archive("lines", lines);
  archive("cells", cells);
  archive("cellCounts", cellCounts);
}

void Scatter::fields(Archive& archive) {
  archive("x", x);
  archive("y", y);
  archive("layers", layers);
  archive("outliers", outliers);
  archive("beyond", beyond);
  archive("line", line);
  archive("lineWithoutOutliers", lineWithoutOutliers);
}

Scatter scatterOf(const Table& table, const ScatterSettings& settings) {
  const Column& x = table[settings.x];
  const Column& y = table[settings.y];
  Points points{.table = table, .x = x.numbers(), .y = y.numbers(), .isOutlier = {}};
  points.isOutlier = outlierMarks(points, settings);

  std::vector<Row> shown = rowRange(0, table.rowCount());
  std::erase_if(shown, [&](Row row) { return isMissing(points.x[row]) || isMissing(points.y[row]); });
  std::vector<Row> usual = shown;
  const std::size_t outliers = std::erase_if(usual, [&](Row row) { return points.isOutlier[row] != 0; });
  const Rows usualRows = shareRows(std::move(usual));
  const Rows spanned = settings.zoom ? usualRows : shareRows(shown);

  Scatter scatter{.x = axisOf(x.take(spanned), stepsAlongX),
                  .y = axisOf(y.take(spanned), stepsAlongY),
                  .layers = {},
                  .outliers = outliers,
                  .line = lineOf(x, y),
                  .lineWithoutOutliers = lineOf(x.take(usualRows), y.take(usualRows))};
  scatter.beyond = std::erase_if(
      shown, [&](Row row) { return !spans(scatter.x, points.x[row]) || !spans(scatter.y, points.y[row]); });
  addLayers(points, shown, settings, scatter);
  return scatter;
}

}  // namespace tw
