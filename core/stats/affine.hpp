#pragma once

#include <span>

#include "stats/moments.hpp"

namespace tw {

class Archive;

/// Moves and stretches numbers. It works on halves, so that no difference of two doubles overflows.
class Affine {
 public:
  /// Leaves values as they are.
  Affine() = default;

  /// Takes `centre` to 0, and the distance from `low` to `high` to 1. Where there is none, it only moves values.
  static Affine centred(double centre, double low, double high);
  static Affine standardising(const Moments& moments) { return centred(moments.mean, 0, moments.deviation); }

  /// The same, but giving `low` and `high` in place of 0 and 1.
  Affine onto(double low, double high) const;

  double operator()(double value) const { return (value / 2 - centre_ / 2) / halfSpread_ * width_ + start_; }
  double undo(double value) const { return ((value - start_) / width_ * halfSpread_ + centre_ / 2) * 2; }

  void apply(std::span<double> values) const;
  void undo(std::span<double> values) const;

  void fields(Archive& archive);

 private:
  double centre_ = 0;
  double halfSpread_ = 0.5;
  double start_ = 0;
  double width_ = 1;
};

}  // namespace tw
