#include "stats/affine.hpp"

#include <cmath>

#include "base/archive.hpp"

namespace tw {

Affine Affine::centred(double centre, double low, double high) {
  Affine affine;
  if (!isMissing(centre)) affine.centre_ = centre;
  if (high / 2 > low / 2) affine.halfSpread_ = high / 2 - low / 2;
  return affine;
}

Affine Affine::onto(double low, double high) const {
  Affine affine = *this;
  affine.start_ = low;
  affine.width_ = high - low;
  return affine;
}

// The loops work on a copy, which the compiler can tell from the values and so keep in registers.
void Affine::apply(std::span<double> values) const {
  const Affine affine = *this;
  for (double& value : values) value = affine(value);
}

void Affine::undo(std::span<double> values) const {
  const Affine affine = *this;
  for (double& value : values) value = affine.undo(value);
}

void Affine::fields(Archive& archive) {
  archive("centre", centre_);
  archive("halfSpread", halfSpread_);
  archive("start", start_);
  archive("width", width_);
  archive.require(std::isfinite(centre_) && std::isfinite(start_) && halfSpread_ > 0 && width_ > 0,
                  "a centre and a spread above zero");
}

}  // namespace tw
