#include "stats/chi_square.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace tw {
namespace {

/// The log of Γ(a + 1), where `a` is whole or a half. `std::lgamma` writes to a global, so threads cannot share it.
double logFactorial(double a) {
  double sum = a == std::trunc(a) ? 0 : std::log(std::numbers::pi) / 2;
  for (int less = 0; less < a; ++less) sum += std::log(a - less);
  return sum;
}

}  // namespace

// The power series of the lower incomplete gamma function.
double chiSquareBelow(double value, double freedom) {
  if (value <= 0) return 0;
  const double a = freedom / 2;
  const double x = value / 2;
  double term = 1;
  double sum = 1;
  for (int n = 1; term > sum * 1e-16; ++n) sum += term *= x / (a + n);
  return std::min(1.0, sum * std::exp(a * std::log(x) - x - logFactorial(a)));
}

double chiSquareQuantile(double share, double freedom) {
  double low = 0;
  double high = freedom + 10 * std::sqrt(2 * freedom) + 60;
  for (int halving = 0; halving < 50; ++halving) {
    const double middle = (low + high) / 2;
    (chiSquareBelow(middle, freedom) < share ? low : high) = middle;
  }
  return high;
}

}  // namespace tw
