#include "models/principal_axes.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "base/archive.hpp"
#include "base/parallel.hpp"
#include "models/algebra.hpp"
#include "stats/products.hpp"

namespace tw {
namespace {

/// Shares that differ by less than this differ by rounding alone.
constexpr double roundingError = 1e-12;
constexpr std::size_t blockRows = 256;

/// Of entries that are as large but for rounding, the first decides.
void turnLargestPositive(std::span<double> axis) {
  const double largest = std::abs(std::ranges::max(axis, {}, [](double entry) { return std::abs(entry); }));
  const auto first =
      std::ranges::find_if(axis, [&](double entry) { return std::abs(entry) >= largest - roundingError; });
  if (*first >= 0) return;
  for (double& entry : axis) entry = -entry;
}

}  // namespace

PrincipalAxes::PrincipalAxes(std::span<const Column> columns, const Settings& settings) {
  learnScales(columns, settings.scale);
  columns.size() <= columns.front().size() ? learnFromColumns(columns, settings) : learnFromRows(columns, settings);
  for (std::size_t axis = 0; axis < size(); ++axis) turnLargestPositive(loadings_.row(axis));
}

void PrincipalAxes::learnScales(std::span<const Column> columns, bool scale) {
  const std::vector<Moments> moments = momentsOfEach(columns);
  const double widest = std::ranges::max(moments, {}, &Moments::deviation).deviation;
  if (!scale && widest > 0) unit_ = widest;
  for (const Moments& own : moments) scales_.push_back(Affine::centred(own.mean, 0, scale ? own.deviation : unit_));
}

void PrincipalAxes::read(const Column& cells, std::size_t index, std::size_t begin, std::span<double> out) const {
  cells.read(begin, out);
  scales_[index].apply(out);
}

void PrincipalAxes::keepAxes(std::span<const double> variances, const Settings& settings) {
  const double total = std::accumulate(variances.begin(), variances.end(), 0.0);
  std::size_t count = 0;
  double sum = 0;
  do {
    sum += variances[count++];
  } while (count < settings.count.value_or(sum < (settings.share - roundingError) * total ? variances.size() : 0));
  explained_ = total > 0 ? std::min(1.0, sum / total) : 1;
  loadings_ = Matrix(count, width());
}

void PrincipalAxes::learnFromColumns(std::span<const Column> columns, const Settings& settings) {
  Matrix products(width(), width());
  const auto readColumn = [&](std::size_t index, std::size_t begin, std::span<double> out) {
    read(columns[index], index, begin, out);
  };
  std::ranges::copy(crossProducts(width(), columns.front().size(), readColumn), products.data());
  const Eigensystem system = symmetricEigen(products);
  keepAxes(system.values, settings);
  std::copy_n(system.vectors.data(), size() * width(), loadings_.data());
}

/// With more columns than rows, the products of the rows are the smaller square, and have the same eigenvalues.
void PrincipalAxes::learnFromRows(std::span<const Column> columns, const Settings& settings) {
  Matrix turned(width(), columns.front().size());
  for (std::size_t index = 0; index < width(); ++index) read(columns[index], index, 0, turned.row(index));
  const Eigensystem system = symmetricEigen(gram(turned));
  keepAxes(system.values, settings);
  parallelFor(size(), 1, [&](std::size_t axis, std::size_t) {
    if (system.values[axis] <= roundingError * system.values.front()) return;
    for (std::size_t index = 0; index < width(); ++index) {
      loadings_(axis, index) = dot(turned.row(index), system.vectors.row(axis)) / std::sqrt(system.values[axis]);
    }
  });
}

std::vector<std::vector<double>> PrincipalAxes::project(std::span<const Column> columns) const {
  const std::size_t rows = columns.front().size();
  auto places = parallelMap(size(), [&](std::size_t) { return std::vector<double>(rows); });
  parallelForWithProgress(rows, blockRows, [&](std::size_t begin, std::size_t end) {
    std::array<double, blockRows> buffer;
    const std::span values(buffer.data(), end - begin);
    for (std::size_t index = 0; index < width(); ++index) {
      read(columns[index], index, begin, values);
      for (std::size_t axis = 0; axis < size(); ++axis)
        addMultiple(std::span(places[axis]).subspan(begin), values, loadings_(axis, index));
    }
    for (std::vector<double>& along : places) {
      for (double& place : std::span(along).subspan(begin, end - begin)) {
        place = std::isfinite(place * unit_) ? place * unit_ : missing;
      }
    }
  });
  return places;
}

void PrincipalAxes::fields(Archive& archive) {
  archive("scales", scales_);
  archive("unit", unit_);
  archive("loadings", loadings_);
  archive("explained", explained_);
  archive.require(loadings_.columns() == width() && loadings_.isFinite() && unit_ > 0, "a loading for each column");
}

}  // namespace tw
