// The standard normal distribution.
#pragma once

namespace tw {

/// The share of it that lies below `value`.
double normalShare(double value);

/// The value below which `share` of it lies, for a share at least 1e-10 from both 0 and 1.
double normalQuantile(double share);

}  // namespace tw
