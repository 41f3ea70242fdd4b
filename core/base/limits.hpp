// The stated limits, which docs/limits.md lists.
#pragma once

#include <cstddef>
#include <string_view>

namespace tw::limits {

inline constexpr std::size_t rows = 200'000'000;
inline constexpr std::size_t columns = 100'000;
inline constexpr std::size_t columnsMadeByAStep = 10'000;
inline constexpr std::size_t cellBytes = 100'000'000;
inline constexpr std::size_t formulaDepth = 200;
inline constexpr std::size_t jsonDepth = 64;
inline constexpr std::size_t recipeBytes = 500'000'000;

/// What one piece of work may plan to take of the 4 GB that wasm32 can address.
inline constexpr double workingBytes = 3e9;

/// Refuses work that would need more than `workingBytes`, before it starts.
/// `work` is the subject of a sentence ("a table of 9,000 columns"); `wayOut` is a sentence that says what to do.
void requireMemory(double bytes, std::string_view work, std::string_view wayOut);

}  // namespace tw::limits
