// How good predictions are. Each is NaN where the truth does not vary.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace tw {

/// The share of the truth's variance that the predictions explain. It is below zero where the mean does better.
double rSquared(std::vector<double> truth, std::vector<double> predicted);

/// The chance that a row of the class `chosen` has a higher score than one of another; a tie counts half.
double rocAuc(std::span<const std::int32_t> classes, std::int32_t chosen, std::span<const double> scores);

}  // namespace tw
