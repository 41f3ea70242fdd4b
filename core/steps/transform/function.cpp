#include <algorithm>
#include <cmath>

#include "stats/moments.hpp"
#include "steps/scale/mapping.hpp"

namespace tw {

namespace {

struct Function {
  std::string_view noun;
  double (*forward)(double);
  double (*backward)(double);
  Domain domain = {};
};

enum class FunctionName : std::uint8_t { log, log1p, sqrt, square, cube, reciprocal, exp };

constexpr auto namesOf(FunctionName) {
  return std::to_array<std::string_view>({"log", "log1p", "sqrt", "square", "cube", "reciprocal", "exp"});
}

constexpr auto logarithm = [](double x) { return std::log(x); };
constexpr auto exponential = [](double x) { return std::exp(x); };
constexpr auto root = [](double x) { return std::sqrt(x); };
constexpr auto reciprocal = [](double x) { return 1 / x; };
constexpr std::string_view forAnyNumbers = "Use transform.power, which takes any numbers.";

constexpr std::array functions{
    Function{
        "logarithm",
        logarithm,
        exponential,
        {"has no logarithm", "Use log1p where there are zeros, or transform.power where there are negative values."}},
    Function{"log1p, the logarithm of one more",
             [](double x) { return std::log1p(x); },
             [](double x) { return std::expm1(x); },
             {"is not above -1, as log1p needs", forAnyNumbers}},
    Function{
        "square root", root, [](double x) { return x < 0 ? missing : x * x; }, {"has no square root", forAnyNumbers}},
    Function{"square", [](double x) { return x * x; }, root},
    Function{"cube", [](double x) { return x * x * x; }, [](double x) { return std::cbrt(x); }},
    Function{"reciprocal", reciprocal, reciprocal, {"has no reciprocal", forAnyNumbers}},
    Function{"exponential", exponential, logarithm, {.wayOut = "Scale the values down first."}},
};

}  // namespace

struct FunctionTransform : MappingStep {
  static constexpr StepInfo info{
      .name = "transform.function",
      .title = "Apply a function",
      .help =
          "Replaces each value by its logarithm, root, power or reciprocal. A logarithm suits amounts that span "
          "orders of magnitude, and log1p those with zeros. A value that the function cannot take is an error at "
          "fit, and missing later.",
      .keywords = "log, logarithm, ln, log1p, sqrt, square root, square, cube, reciprocal, exp, skewed",
      .example = R"({"columns": ["income"], "name": "log1p"})",
      .reference = "numpy",
      .differences = "It never gives an infinity or a silent NaN.",
      .takes = numberColumns,
      .learns = false,
      .inverts = true,
  };

  FunctionName name = FunctionName::log;
  std::vector<std::string> lostSigns;  ///< The columns that were squared with negative values.

  const Function& function() const { return functions[static_cast<std::size_t>(name)]; }

  void options(Options& option) override { option("name", name, "The function. Logarithms are natural.").required(); }

  void state(Archive& archive) override { archive("lostSigns", lostSigns); }

  void learn(const Table& table, Run& /*run*/) override {
    for (const std::string& column : columns) {
      if (name == FunctionName::square && extremesOf(table[column]).min < 0) lostSigns.push_back(column);
    }
  }

  void forward(std::size_t /*index*/, std::span<double> values) const override {
    std::ranges::transform(values, values.begin(), function().forward);
  }

  void backward(std::size_t /*index*/, std::span<double> values) const override {
    std::ranges::transform(values, values.begin(), function().backward);
  }

  Table invert(const Table& table) const override {
    for (const std::string& column : lostSigns) {
      if (!table.find(column)) continue;
      fail(Fault::badData, "column {} had negative values, and squaring lost their signs. Drop it before inverting.",
           inQuotes(column));
    }
    return MappingStep::invert(table);
  }

  std::string summary(const std::string& names) const override {
    return say("Replaced each value of {} by its {}.", names, function().noun);
  }

  Domain domain() const override { return function().domain; }
};

template StepType defineStep<FunctionTransform>();

}  // namespace tw
