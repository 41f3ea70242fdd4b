#include "stats/normal.hpp"

#include <array>
#include <cmath>
#include <numbers>

namespace tw {
namespace {

/// A ratio of two polynomials, each given from its highest power down.
struct Ratio {
  std::array<double, 8> above;
  std::array<double, 8> below;

  double operator()(double x) const {
    double numerator = above[0];
    double denominator = below[0];
    for (std::size_t i = 1; i < above.size(); ++i) {
      numerator = numerator * x + above[i];
      denominator = denominator * x + below[i];
    }
    return numerator / denominator;
  }
};

// Wichura 1988, algorithm AS 241: right to about 16 digits.
constexpr Ratio middle{{2509.0809287301226727, 33430.575583588128105, 67265.770927008700853, 45921.953931549871457,
                        13731.693765509461125, 1971.5909503065514427, 133.14166789178437745, 3.387132872796366608},
                       {5226.495278852854561, 28729.085735721942674, 39307.89580009271061, 21213.794301586595867,
                        5394.1960214247511077, 687.1870074920579083, 42.313330701600911252, 1}};
constexpr Ratio tail{
    {7.7454501427834140764e-4, 0.0227238449892691845833, 0.24178072517745061177, 1.27045825245236838258,
     3.64784832476320460504, 5.7694972214606914055, 4.6303378461565452959, 1.42343711074968357734},
    {1.05075007164441684324e-9, 5.475938084995344946e-4, 0.0151986665636164571966, 0.14810397642748007459,
     0.68976733498510000455, 1.6763848301838038494, 2.05319162663775882187, 1}};

}  // namespace

double normalShare(double value) { return std::erfc(-value / std::numbers::sqrt2) / 2; }

double normalQuantile(double share) {
  const double offset = share - 0.5;
  if (std::abs(offset) <= 0.425) return offset * middle(0.180625 - offset * offset);
  return std::copysign(tail(std::sqrt(-std::log(offset < 0 ? share : 1 - share)) - 1.6), offset);
}

}  // namespace tw
