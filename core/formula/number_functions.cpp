#include <algorithm>
#include <array>
#include <cmath>

#include "csv/convert.hpp"
#include "formula/functions.hpp"

namespace tw {
namespace {

constexpr std::string_view byZero = "division by zero";
constexpr std::string_view overflow = "a result too large for a number";

double finite(double value) { return std::isfinite(value) ? value + 0.0 : missing; }

template <auto operation>
Column each(Arguments arguments) {
  return arguments[0].mapNumbers([](std::size_t, std::span<double> values) {
    for (double& value : values) value = finite(operation(value));
  });
}

/// Combines the arguments from left to right.
template <auto operation>
Column folded(Arguments arguments) {
  return arguments[0].mapNumbers([&](std::size_t first, std::span<double> values) {
    for (const Column& other : arguments.subspan(1)) {
      other.scan(first, first + values.size(), [&](std::size_t at, std::span<double> others) {
        double* const out = values.data() + (at - first);
        for (std::size_t i = 0; i < others.size(); ++i) {
          out[i] = isMissing(out[i]) || isMissing(others[i]) ? missing : finite(operation(out[i], others[i]));
        }
      });
    }
  });
}

/// With the sign of the divisor, as in spreadsheets and Python.
double remainderOf(double value, double divisor) {
  const double rest = std::fmod(value, divisor);
  return rest != 0 && (rest < 0) != (divisor < 0) ? rest + divisor : rest;
}

/// Halves go away from zero. The nudge makes 1.005, whose double lies just below that, a half.
double roundedTo(double value, double decimals) {
  const double scale = std::pow(10, std::min(std::trunc(std::abs(decimals)), 308.0));
  const double scaled = decimals < 0 ? value / scale : value * scale;
  if (std::abs(scaled) >= 0x1p52) return value;
  const double whole = std::round(std::abs(scaled) < 1e14 ? scaled * (1 + 0x1p-52) : scaled);
  return decimals < 0 ? whole * scale : whole / scale;
}

constexpr auto sum = folded<[](double a, double b) { return a + b; }>;
constexpr auto least = folded<[](double a, double b) { return std::min(a, b); }>;
constexpr auto greatest = folded<[](double a, double b) { return std::max(a, b); }>;
constexpr auto power = folded<[](double a, double b) { return std::pow(a, b); }>;
constexpr auto same = each<[](double x) { return x; }>;
constexpr auto logarithm = each<[](double x) { return std::log(x); }>;

Column mean(Arguments arguments) {
  return sum(arguments).mapNumbers([&](std::size_t, std::span<double> values) {
    for (double& value : values) value /= static_cast<double>(arguments.size());
  });
}

Column clamped(Arguments arguments) { return least(std::array{greatest(arguments.first(2)), arguments[2]}); }

constexpr std::string_view noLogarithm = "the logarithm of zero or less";
constexpr std::string_view noPower = "a power with no finite value";

constexpr auto functions = std::to_array<Function>({
    {"+", "n", same},
    {"+", "nn", sum, overflow},
    {"-", "n", each<[](double x) { return -x; }>},
    {"-", "nn", folded<[](double a, double b) { return a - b; }>, overflow},
    {"*", "nn", folded<[](double a, double b) { return a * b; }>, overflow},
    {"/", "nn", folded<[](double a, double b) { return a / b; }>, byZero},
    {"%", "nn", folded<remainderOf>, byZero},
    {"^", "nn", power, noPower},
    {"mod", "nn", folded<remainderOf>, byZero},
    {"pow", "nn", power, noPower},
    {"abs", "n", each<[](double x) { return std::abs(x); }>},
    {"sign", "n", each<[](double x) { return x > 0   ? 1
                                             : x < 0 ? -1
                                                     : x; }>},
    {"floor", "n", each<[](double x) { return std::floor(x); }>},
    {"ceil", "n", each<[](double x) { return std::ceil(x); }>},
    {"trunc", "n", each<[](double x) { return std::trunc(x); }>},
    {"round", "n", each<[](double x) { return std::round(x); }>},
    {"round", "nn", folded<roundedTo>, overflow},
    {"sqrt", "n", each<[](double x) { return std::sqrt(x); }>, "the square root of a negative number"},
    {"exp", "n", each<[](double x) { return std::exp(x); }>, overflow},
    {"ln", "n", logarithm, noLogarithm},
    {"log", "n", logarithm, noLogarithm},
    {"log", "nn", folded<[](double x, double base) { return std::log2(x) / finite(std::log2(base)); }>, noLogarithm},
    {"log10", "n", each<[](double x) { return std::log10(x); }>, noLogarithm},
    {"log2", "n", each<[](double x) { return std::log2(x); }>, noLogarithm},
    {"log1p", "n", each<[](double x) { return std::log1p(x); }>, noLogarithm},
    {"sin", "n", each<[](double x) { return std::sin(x); }>},
    {"cos", "n", each<[](double x) { return std::cos(x); }>},
    {"tan", "n", each<[](double x) { return std::tan(x); }>},
    {"asin", "n", each<[](double x) { return std::asin(x); }>, "a sine outside -1 to 1"},
    {"acos", "n", each<[](double x) { return std::acos(x); }>, "a cosine outside -1 to 1"},
    {"atan", "n", each<[](double x) { return std::atan(x); }>},
    {"atan2", "nn", folded<[](double y, double x) { return std::atan2(y, x); }>},
    {"min", "nn+", least},
    {"max", "nn+", greatest},
    {"sum", "nn+", sum, overflow},
    {"mean", "nn+", mean, overflow},
    {"clamp", "nnn", clamped},
    {"number", "n", same},
    {"number", "t", [](Arguments text) { return convertLosslessly(text[0], ColumnType::number).cells; },
     "text that is not a plain number"},
});

}  // namespace

std::span<const Function> numberFunctions() { return functions; }

}  // namespace tw
