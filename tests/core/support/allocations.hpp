// The tests replace `operator new`, to make allocations fail on purpose. Only those of `bytes` or more count.
#pragma once

#include <cstddef>

#include "base/function_ref.hpp"

namespace tw::test {

/// On all threads.
std::size_t countAllocations(std::size_t bytes, FunctionRef<void()> work);

/// Runs `work` with the allocation after the first `allowed` failing. Whether that ended it with `std::bad_alloc`.
bool runsOutOfMemory(std::size_t bytes, std::size_t allowed, FunctionRef<void()> work);

}  // namespace tw::test
