#pragma once

#include <span>
#include <vector>

#include "csv/scanner.hpp"

namespace tw {

/// A notice for each of the first few oddities of a kind, and one for the rest.
void describeOddities(std::span<const Oddity> oddities, std::size_t width, ScanRules rules,
                      std::vector<Notice>& notices);

}  // namespace tw
