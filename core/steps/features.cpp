#include "steps/features.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "base/parallel.hpp"
#include "stats/kinds.hpp"
#include "stats/moments.hpp"
#include "stats/order.hpp"
#include "table/categories.hpp"
#include "table/splice.hpp"

namespace tw {
namespace {

/// Two labels differ in two indicators, and so lie 1 apart.
constexpr double indicatorHeight = std::numbers::sqrt2 / 2;

/// Rows of the matrix that stay in the cache while each column is written.
constexpr std::size_t rowsPerBand = 2048;

Feature learnLabels(const std::string& name, const Column& cells, LabelsAs labelsAs) {
  const Categories categories = categorize(cells);
  std::vector<double> rarity;
  rarity.reserve(categories.counts.size());
  for (const std::size_t count : categories.counts) rarity.push_back(-static_cast<double>(count));
  std::vector<Row> commonest = sortedRows(rarity);
  commonest.resize(std::min(commonest.size(), fewLabels));
  Feature feature{.name = name, .labels = detach(categories.values.take(commonest))};
  if (labelsAs == LabelsAs::codes || commonest.empty()) {
    feature.fills = {0};
    return feature;
  }
  const auto known = static_cast<double>(cells.size() - cells.missingCount());
  for (const Row label : commonest) feature.fills.push_back(-rarity[label] / known * indicatorHeight);
  return feature;
}

Feature learnNumbers(const std::string& name, const Column& cells, bool scale) {
  const Moments moments = momentsOf(cells);
  Feature feature{.name = name, .fills = {0}};
  if (moments.count == 0) return feature;
  if (!scale && moments.max / 2 - moments.min / 2 > Features::largest / 2) {
    fail(Fault::badData, "the values of {} are too far apart to be used unscaled. Set scale to true.", inQuotes(name));
  }
  const bool movesWhole = !scale && moments.deviation > 0;
  feature.scale = movesWhole ? Affine::centred(std::nearbyint(moments.mean), 0, 1) : Affine::standardising(moments);
  feature.fills = {feature.scaled(moments.mean)};
  return feature;
}

/// Writes one feature into the rows of a matrix.
class FeatureWriter {
 public:
  FeatureWriter(const Feature& feature, const Column& cells, LabelsAs labelsAs)
      : feature_(feature), cells_(cells), labelsAs_(labelsAs) {
    if (cells.type() == ColumnType::text || feature.isCategory()) codes_ = lookUp(cells, feature.labels);
  }

  void write(std::size_t begin, std::size_t end, Matrix& matrix) const {
    const std::size_t stride = matrix.columns();
    cells_.scan(begin, end, [&](std::size_t first, std::span<double> values) {
      double* out = &matrix(first, feature_.first);
      if (codes_.empty()) return writeNumbers(values, out, stride);
      for (std::size_t i = 0; i < values.size(); ++i) writeLabel(isMissing(values[i]), first + i, out + i * stride);
    });
  }

 private:
  void writeNumbers(std::span<const double> values, double* out, std::size_t stride) const {
    const double fill = feature_.fills.front();
    for (std::size_t i = 0; i < values.size(); ++i) {
      out[i * stride] = isMissing(values[i]) ? fill : feature_.scaled(values[i]);
    }
  }

  void writeLabel(bool isGap, std::size_t row, double* out) const {
    const std::int32_t code = codes_[row];
    if (isGap) {
      std::ranges::copy(feature_.fills, out);
    } else if (labelsAs_ == LabelsAs::codes) {
      *out = code < 0 ? static_cast<double>(feature_.labels.size()) : code;
    } else if (code >= 0) {
      out[code] = indicatorHeight;
    }
  }

  const Feature& feature_;
  const Column& cells_;
  LabelsAs labelsAs_;
  std::vector<std::int32_t> codes_;
};

}  // namespace

double Feature::scaled(double value) const { return std::clamp(scale(value), -Features::largest, Features::largest); }

void Feature::fields(Archive& archive) {
  archive("name", name);
  archive("labels", labels);
  archive("scale", scale);
  archive("fills", fills);
  archive.require(std::ranges::none_of(fills, [](double fill) { return std::abs(fill) > Features::largest; }),
                  "fills within range");
  archive.require(!isCategory() || (labels.type() == ColumnType::text && labels.missingCount() == 0), "text as labels");
}

Features::Features(const Table& table, std::span<const std::string> names, FeatureSettings settings)
    : labelsAs_(settings.labels) {
  for (const std::string& name : names) {
    const Column& cells = table[name];
    Feature feature = cells.type() == ColumnType::text ? learnLabels(name, cells, settings.labels)
                                                       : learnNumbers(name, cells, settings.scale);
    if (!settings.fillGaps) std::ranges::fill(feature.fills, missing);
    features_.push_back(std::move(feature));
  }
  layOut();
}

void Features::layOut() {
  sources_.clear();
  for (std::size_t index = 0; index < features_.size(); ++index) {
    features_[index].first = sources_.size();
    sources_.insert(sources_.end(), features_[index].width(), index);
  }
}

Matrix Features::matrix(const Table& table) const {
  Matrix matrix(table.rowCount(), width());
  std::vector<FeatureWriter> writers;
  writers.reserve(size());
  for (const Feature& feature : features_) writers.emplace_back(feature, table[feature.name], labelsAs_);
  parallelFor(table.rowCount(), rowsPerBand, [&](std::size_t begin, std::size_t end) {
    for (const FeatureWriter& writer : writers) writer.write(begin, end, matrix);
  });
  return matrix;
}

bool Features::areOf(std::span<const std::string> names) const {
  return std::ranges::equal(features_, names, {}, &Feature::name);
}

void Features::fields(Archive& archive) {
  archive("labelsAs", labelsAs_);
  archive("columns", features_);
  for (const Feature& feature : features_) {
    const bool wide = feature.isCategory() && labelsAs_ == LabelsAs::indicators;
    archive.require(feature.width() == (wide ? feature.labels.size() : 1), "a fill for each column");
  }
  if (archive.loads()) layOut();
}

}  // namespace tw
