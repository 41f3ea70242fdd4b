// The power transforms of Box and Cox (1964) and of Yeo and Johnson (2000). Both take a logarithm u of the value, and
// bend it into (exp(λu) - 1) / λ with the λ under which the result is most likely a normal sample.
#pragma once

#include <array>
#include <span>
#include <string_view>
#include <vector>

#include "stats/affine.hpp"

namespace tw {

enum class PowerMethod : std::uint8_t { yeoJohnson, boxCox };

constexpr auto namesOf(PowerMethod) { return std::to_array<std::string_view>({"yeo-johnson", "box-cox"}); }

class PowerCurve {
 public:
  PowerCurve() = default;
  /// Learns from `values`, of which none is missing. For Box-Cox they are above zero.
  PowerCurve(std::vector<double> values, PowerMethod method);

  /// The results at fit have a mean of 0 and a deviation of 1.
  void apply(std::span<double> values) const;
  void undo(std::span<double> values) const;

  void fields(Archive& archive);

 private:
  void takeLogarithms(std::span<double> values) const;

  PowerMethod method_ = PowerMethod::yeoJohnson;
  /// Standardises for Yeo-Johnson. For Box-Cox it divides by the median, which changes no result but keeps the digits.
  Affine before_;
  double lambda_ = 1;
  Affine after_;
};

}  // namespace tw
