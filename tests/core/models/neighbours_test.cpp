#include "models/neighbours/neighbours.hpp"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <cmath>

#include "models/neighbours/donors.hpp"
#include "models/neighbours/equal_points.hpp"
#include "support/clouds.hpp"
#include "support/tables.hpp"

using namespace tw;
using namespace tw::test;

namespace {

using Ranking = std::vector<std::pair<double, Row>>;

/// The `k` nearest eligible points by brute force: by the sum of squares, or by their mean over the shared cells.
Ranking bruteForce(const Matrix& points, std::span<const double> query, std::size_t k, bool takesMean,
                   FunctionRef<bool(Row)> isEligible) {
  Ranking all;
  for (Row row = 0; row < points.rows(); ++row) {
    double sum = 0;
    double shared = 0;
    const double* const point = points.row(row).data();
    for (std::size_t c = 0; c < query.size(); ++c) {
      const double apart = point[c] - query[c];
      if (isMissing(apart)) continue;
      sum += apart * apart;
      shared += 1;
    }
    if (shared > 0 && isEligible(row)) all.emplace_back(takesMean ? sum / shared : sum, row);
  }
  const auto last = all.begin() + static_cast<std::ptrdiff_t>(std::min(k, all.size()));
  std::ranges::partial_sort(all, last);
  return {all.begin(), last};
}

/// Brute force is slow under the sanitizers, so it checks every so many queries.
constexpr std::size_t stride = 13;

void checkAgainstBruteForce(const Neighbours& found, const Matrix& points, const Matrix& queries,
                            bool amongThemselves) {
  for (Row query = 0; query < queries.rows(); query += stride) {
    const auto isOther = [&](Row row) { return !amongThemselves || row != query; };
    std::vector<Row> indices;
    std::vector<double> ratios;
    for (const auto& [squared, index] : bruteForce(points, queries.row(query), found.k, false, isOther)) {
      const double distance = found.distancesOf(query)[indices.size()];
      ratios.push_back(distance == 0 && squared == 0 ? 1 : distance / std::sqrt(squared));
      indices.push_back(index);
    }
    REQUIRE(std::vector(found.of(query).begin(), found.of(query).end()) == indices);
    REQUIRE(near(ratios, std::vector<double>(found.k, 1), 1e-12));
  }
}

Matrix changed(Matrix cells, FunctionRef<double(double cell, std::size_t row)> change) {
  for (std::size_t row = 0; row < cells.rows(); ++row) {
    for (double& cell : cells.row(row)) cell = change(cell, row);
  }
  return cells;
}

Matrix pointsNamed(std::string_view shape, std::uint64_t seed) {
  if (shape == "one column") return cloud(700, 1, seed);
  if (shape == "wide") return cloud(1300, 37, seed);
  if (shape == "too wide to turn") return cloud(260, 130, seed);
  if (shape == "ties") return lattice(1500, 5, 4, seed);
  if (shape == "mostly equal") return lattice(900, 2, 2, seed);
  Matrix points = cloud(1500, 6, seed);
  if (shape == "tiny") return changed(points, [](double cell, std::size_t) { return cell * 1e-30; });
  if (shape == "huge") return changed(points, [](double cell, std::size_t) { return cell * 1e90; });
  if (shape == "heavy tails") return changed(points, [](double cell, std::size_t) { return std::pow(cell, 7); });
  if (shape == "some beyond the clamp") {
    return changed(points, [](double cell, std::size_t row) { return cell * (row % 50 == 0 ? 1e20 : 1e14); });
  }
  if (shape == "clusters beyond single precision") {
    return changed(points, [](double cell, std::size_t row) { return cell + 3e7 * static_cast<double>(row % 3); });
  }
  return points;
}

}  // namespace

TEST_CASE("the neighbour search finds what brute force finds, ties included") {
  const std::string shape =
      GENERATE("clusters", "one column", "wide", "too wide to turn", "ties", "mostly equal", "tiny", "huge",
               "heavy tails", "some beyond the clamp", "clusters beyond single precision");
  CAPTURE(shape);
  const Threads threads(3);
  const Matrix points = pointsNamed(shape, 1);
  const Matrix queries = pointsNamed(shape, 2).take(rowRange(0, 200));
  const NeighbourSearch search(points);
  checkAgainstBruteForce(search.nearestOthers(20), points, points, true);
  checkAgainstBruteForce(search.nearest(queries, 1), points, queries, false);
}

TEST_CASE("points are equal whatever the sign of a zero or a gap, but not with their cells in another order") {
  Matrix points(5, 2);
  std::ranges::copy(std::array{0.0, 1.0, missing, 1.0, 1.0, 0.0, -0.0, 1.0, -missing, 1.0}, points.data());
  CHECK(leadersOf(equalPoints(points)) == std::vector<Row>{0, 1, 2});
}

TEST_CASE("k is lowered to the points that there are") {
  const Matrix points = cloud(3, 2);
  CHECK(NeighbourSearch(points).nearestOthers(5).k == 2);
  CHECK(NeighbourSearch(points).nearest(points, 5).k == 3);
  CHECK(NeighbourSearch(cloud(1, 2)).nearestOthers(5).k == 0);
  CHECK(NeighbourSearch(Matrix(0, 2)).nearest(points, 5).k == 0);
}

TEST_CASE("a saved search finds the same neighbours") {
  const NeighbourSearch search(cloud(300, 3));
  NeighbourSearch loaded;
  loadText(toJsonText(search), [&](Archive& archive) { archive.transfer(loaded); });
  CHECK(loaded.nearestOthers(4).indices == search.nearestOthers(4).indices);
}

TEST_CASE("the donor search finds what brute force finds among rows with gaps") {
  const std::string shape = GENERATE("clusters", "ties", "mostly equal", "clusters beyond single precision");
  const double share = GENERATE(0.1, 0.6);
  CAPTURE(shape, share);
  Matrix points = withGaps(pointsNamed(shape, 1), share);
  // Whole regions have no donor for the first column, and the last has a handful in all.
  for (std::size_t row = 0; row < points.rows(); ++row) {
    if (points(row, 1) > 2) points(row, 0) = missing;
    if (row % 100 != 0 && points.columns() > 2) points.row(row).back() = missing;
  }
  const Matrix queries = withGaps(pointsNamed(shape, 3).take(rowRange(0, 80)), share, 4);
  const auto flags = [](const Matrix& cells, bool whereMissing) {
    std::vector<std::vector<bool>> all(cells.columns());
    for (std::size_t c = 0; c < all.size(); ++c) {
      for (const double cell : cells.column(c)) all[c].push_back(isMissing(cell) == whereMissing);
    }
    return all;
  };
  const std::vector<Row> columns = rowRange(0, points.columns());
  const DonorSearch search(points, std::vector<std::size_t>(columns.begin(), columns.end()), flags(points, false));
  const Threads threads(1);
  std::ptrdiff_t answered = 0;
  search.find(queries, flags(queries, true), 5, [&](std::size_t query, std::size_t column, auto donors) {
    Ranking found;
    for (const Shortlist::Entry& donor : donors) found.emplace_back(donor.squared, donor.index);
    const auto has = [&](Row row) { return !isMissing(points(row, column)); };
    REQUIRE(found == bruteForce(points, queries.row(query), 5, true, has));
    ++answered;
  });
  CHECK(answered == std::ranges::count_if(queries.cells(), isMissing));
}
