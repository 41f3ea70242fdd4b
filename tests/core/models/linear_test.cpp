// The expected values are those of scikit-learn's LinearRegression and LogisticRegression on the same rows.
#include "models/linear.hpp"

#include <catch2/catch_test_macros.hpp>
#include <cmath>

#include "stats/moments.hpp"
#include "stats/scores.hpp"
#include "support/tables.hpp"

using namespace tw;
using namespace tw::test;

namespace {

constexpr std::size_t rows = 60;

Matrix waves() {
  Matrix features(rows, 3);
  for (int i = 0; i < static_cast<int>(rows); ++i) {
    features(i, 0) = std::sin(i);
    features(i, 1) = std::cos(3 * i);
    features(i, 2) = (i % 5 - 2) / 2.0;
  }
  for (std::size_t c = 0; c < 3; ++c) {
    const double mean = momentsOf(features.column(c)).mean;
    for (std::size_t i = 0; i < rows; ++i) features(i, c) -= mean;
  }
  return features;
}

std::vector<double> signalOf(const Matrix& features) {
  std::vector<double> signal(rows);
  for (std::size_t i = 0; i < rows; ++i) signal[i] = 2 * features(i, 0) - features(i, 2) + std::sin(7.0 * i);
  return signal;
}

std::vector<double> firstProbabilities(const std::vector<double>& cuts) {
  const Matrix features = waves();
  std::vector<std::int32_t> classes;
  for (const double value : signalOf(features)) {
    classes.push_back(0);
    for (const double cut : cuts) classes.back() += value > cut ? 1 : 0;
  }
  const Matrix predicted = LogisticRegression(features, classes, cuts.size() + 1).predict(features);
  return {predicted.data(), predicted.data() + 2 * predicted.columns()};
}

}  // namespace

TEST_CASE("a linear regression gives the least squares") {
  const Matrix features = waves();
  std::vector<double> predicted = LinearRegression(features, signalOf(features)).predict(features);
  predicted.resize(3);
  CHECK(near(predicted, {0.9616620686733302, 2.111880783901703, 1.6970997340276257}, 1e-6));
}

TEST_CASE("a logistic regression gives the probabilities of two classes, and of more") {
  CHECK(near(firstProbabilities({0.5}), {0.509618, 0.490382, 0.164454, 0.835546}, 1e-4));
  CHECK(near(firstProbabilities({-1, 1}), {0.051976, 0.645165, 0.302859, 0.007601, 0.443294, 0.549105}, 1e-4));
}

TEST_CASE("scores follow their definitions, and a tie counts half") {
  CHECK(near({rSquared({1, 2, 3}, {1, 2, 4}), rSquared({2, 2}, {1, 2})}, {0.5, missing}));
  const std::vector<std::int32_t> classes{0, 1, 0, 1};
  CHECK(rocAuc(classes, 1, std::vector{0.1, 0.4, 0.4, 0.8}) == 0.875);
  CHECK(isMissing(rocAuc(classes, 2, std::vector{0.1, 0.4, 0.4, 0.8})));
}
