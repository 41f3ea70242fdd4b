#include "support/allocations.hpp"

#include <atomic>
#include <cstdint>
#include <cstdlib>
#include <new>

namespace {

constexpr std::size_t never = SIZE_MAX;

std::atomic<std::size_t> smallestCounted = never;
std::atomic<std::size_t> counted = 0;
std::atomic<std::size_t> failing = never;

}  // namespace

void* operator new(std::size_t size) {
  void* const room = size >= smallestCounted && counted++ == failing ? nullptr : std::malloc(size);
  if (room == nullptr) throw std::bad_alloc();
  return room;
}

void operator delete(void* room) noexcept { std::free(room); }
void operator delete(void* room, std::size_t) noexcept { std::free(room); }

namespace tw::test {

std::size_t countAllocations(std::size_t bytes, FunctionRef<void()> work) {
  smallestCounted = bytes;
  counted = 0;
  work();
  return counted;
}

bool runsOutOfMemory(std::size_t bytes, std::size_t allowed, FunctionRef<void()> work) {
  struct Restore {
    ~Restore() { failing = smallestCounted = never; }
  } const restore;
  smallestCounted = bytes;
  counted = 0;
  failing = allowed;
  try {
    work();
    return false;
  } catch (const std::bad_alloc&) {
    return true;
  }
}

}  // namespace tw::test
