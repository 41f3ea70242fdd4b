#pragma once

#include <span>
#include <vector>

#include "base/function_ref.hpp"

namespace tw {

/// Gives a function's value at `point`, and writes its gradient to `slope`.
using Objective = FunctionRef<double(std::span<const double> point, std::span<double> slope)>;

/// Moves `point` to the lowest point of a smooth convex function with values of about 1, by L-BFGS (Nocedal 1980).
void minimise(std::vector<double>& point, Objective objective);

}  // namespace tw
