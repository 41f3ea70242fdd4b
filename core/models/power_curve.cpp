#include "models/power_curve.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "base/archive.hpp"
#include "base/parallel.hpp"
#include "stats/quantiles.hpp"

namespace tw {
namespace {

constexpr std::size_t summaryBins = 1024;
/// λu stays within this, so that the square of a bent value is finite.
constexpr double largestExponent = 300;

/// Yeo-Johnson bends the negative side the other way.
double exponentFor(double value, double lambda, PowerMethod method) {
  return method == PowerMethod::yeoJohnson && value < 0 ? lambda - 2 : lambda;
}

double bend(double logarithm, double lambda, PowerMethod method) {
  const double exponent = exponentFor(logarithm, lambda, method);
  if (exponent == 0) return logarithm;
  // exp is the quicker, and loses at most three digits away from zero.
  const double power = exponent * logarithm;
  return (std::abs(power) < 1e-3 ? std::expm1(power) : std::exp(power) - 1) / exponent;
}

struct Point {
  double value;
  double weight;
};

/// Weighted points that stand for `logarithms` in the search for λ: two for each narrow bin, with its count, mean and
/// variance. A smooth function then sums to the same, up to the cube of the bins' width.
std::vector<Point> summaryOf(std::span<const double> logarithms, const Moments& moments) {
  struct Bin {
    double count = 0;
    double sum = 0;
    double squares = 0;
  };
  std::vector<Bin> bins(summaryBins + 1);
  const double width = (moments.max - moments.min) / summaryBins;
  for (const double logarithm : logarithms) {
    const double place = (logarithm - moments.min) / width;
    const double within = place - std::floor(place);
    Bin& bin = bins[static_cast<std::size_t>(place)];
    bin = {bin.count + 1, bin.sum + within, bin.squares + within * within};
  }
  std::vector<Point> points;
  for (std::size_t index = 0; index < bins.size(); ++index) {
    const auto [count, sum, squares] = bins[index];
    if (count == 0) continue;
    const double centre = moments.min + (static_cast<double>(index) + sum / count) * width;
    const double deviation = std::sqrt(std::max(0.0, squares - sum * sum / count) / count) * width;
    if (deviation > 0) points.push_back({centre - deviation, count / 2});
    points.push_back({centre + deviation, deviation > 0 ? count / 2 : count});
  }
  return points;
}

double bentVariance(std::span<const Point> points, double lambda, PowerMethod method, std::span<double> bent) {
  double count = 0;
  double sum = 0;
  for (std::size_t i = 0; i < points.size(); ++i) {
    bent[i] = bend(points[i].value, lambda, method);
    count += points[i].weight;
    sum += points[i].weight * bent[i];
  }
  const double mean = sum / count;
  double squares = 0;
  for (std::size_t i = 0; i < points.size(); ++i) squares += points[i].weight * (bent[i] - mean) * (bent[i] - mean);
  return squares / count;
}

/// Where a function with one peak is highest, by golden sections.
double peakOf(FunctionRef<double(double)> height, double low, double high) {
  constexpr double section = 2 - std::numbers::phi;
  constexpr int cuts = 52;  // They leave 1e-11 of the range.
  double best = low + section * (high - low);
  double highest = height(best);
  for (int cut = 0; cut < cuts; ++cut) {
    const bool upwards = high - best > best - low;
    const double tried = best + section * ((upwards ? high : low) - best);
    if (const double found = height(tried); found > highest) {
      (upwards ? low : high) = best;
      best = tried;
      highest = found;
    } else {
      (upwards ? high : low) = tried;
    }
  }
  return best;
}

double likeliestLambda(std::span<const double> logarithms, PowerMethod method) {
  const Moments moments = momentsOf(logarithms);
  if (!(moments.deviation > 0)) return 1;
  const std::vector<Point> points = summaryOf(logarithms, moments);
  std::vector<double> bent(points.size());
  const auto logLikelihood = [&](double lambda) {
    return lambda * moments.mean - std::log(bentVariance(points, lambda, method, bent)) / 2;
  };
  const double reach = largestExponent / std::max(-moments.min, moments.max);
  return peakOf(logLikelihood, -reach, reach);
}

}  // namespace

PowerCurve::PowerCurve(std::vector<double> values, PowerMethod method) : method_(method) {
  before_ =
      method == PowerMethod::boxCox ? Affine::centred(0, 0, median(values)) : Affine::standardising(momentsOf(values));
  const auto inPieces = [&](FunctionRef<void(std::span<double>)> change) {
    parallelFor(values.size(), rowsPerPiece,
                [&](std::size_t begin, std::size_t end) { change(std::span(values).subspan(begin, end - begin)); });
  };
  inPieces([&](std::span<double> piece) { takeLogarithms(piece); });
  lambda_ = likeliestLambda(values, method);
  inPieces([&](std::span<double> piece) {
    for (double& value : piece) value = bend(value, lambda_, method);
  });
  after_ = Affine::standardising(momentsOf(values));
}

void PowerCurve::takeLogarithms(std::span<double> values) const {
  if (method_ == PowerMethod::yeoJohnson) {
    before_.apply(values);
    for (double& value : values) value = std::copysign(std::log(1 + std::abs(value)), value);
    return;
  }
  for (double& value : values) {
    const double ratio = before_(value);
    if (std::isnormal(ratio)) {
      value = std::log(ratio);
    } else {
      value = value > 0 ? std::log(value) - std::log(before_.undo(1)) : missing;
    }
  }
}

void PowerCurve::apply(std::span<double> values) const {
  takeLogarithms(values);
  for (double& value : values) value = bend(value, lambda_, method_);
  after_.apply(values);
}

void PowerCurve::undo(std::span<double> values) const {
  after_.undo(values);
  for (double& value : values) {
    const double exponent = exponentFor(value, lambda_, method_);
    const double logarithm = exponent == 0 ? value : std::log1p(exponent * value) / exponent;
    value =
        method_ == PowerMethod::boxCox ? std::exp(logarithm) : std::copysign(std::expm1(std::abs(logarithm)), value);
  }
  before_.undo(values);
}

void PowerCurve::fields(Archive& archive) {
  archive("method", method_);
  archive("before", before_);
  archive("lambda", lambda_);
  archive("after", after_);
  archive.require(std::isfinite(lambda_), "a number for lambda");
}

}  // namespace tw
