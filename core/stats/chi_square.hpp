// The chi-square distribution: that of the squared length of a standard normal point in `freedom` dimensions.
#pragma once

namespace tw {

/// The probability of a value below `value`.
double chiSquareBelow(double value, double freedom);

/// The value that `share` of the distribution lies below.
double chiSquareQuantile(double share, double freedom);

}  // namespace tw
