// The tests replace `operator new`, to make allocations fail on purpose.
#pragma once

#include <cstddef>

#include "base/function_ref.hpp"

namespace tw::test {

/// On all threads.
std::size_t countAllocations(FunctionRef<void()> work);

/// Runs `work` with `failures` allocations failing after the first `allowed`. Whether it ended with `std::bad_alloc`.
bool runsOutOfMemory(std::size_t allowed, std::size_t failures, FunctionRef<void()> work);

}  // namespace tw::test
