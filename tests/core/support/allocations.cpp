#include "support/allocations.hpp"

#include <atomic>
#include <cstdlib>
#include <new>

namespace {

std::atomic<std::size_t> counted = 0;
std::atomic<std::size_t> firstFailing = 0;
std::atomic<std::size_t> failing = 0;

// Relaxed, so that counting orders no threads and hides no race.
bool failsNow() {
  const std::size_t index = counted.fetch_add(1, std::memory_order_relaxed);
  const std::size_t first = firstFailing.load(std::memory_order_relaxed);
  return index >= first && index - first < failing.load(std::memory_order_relaxed);
}

}  // namespace

void* operator new(std::size_t size) {
  void* const room = failsNow() ? nullptr : std::malloc(size);
  if (room == nullptr) throw std::bad_alloc();
  return room;
}

void operator delete(void* room) noexcept { std::free(room); }
void operator delete(void* room, std::size_t) noexcept { std::free(room); }

namespace tw::test {

std::size_t countAllocations(FunctionRef<void()> work) {
  counted = 0;
  work();
  return counted;
}

bool runsOutOfMemory(std::size_t allowed, std::size_t failures, FunctionRef<void()> work) {
  struct Restore {
    ~Restore() { failing = 0; }
  } const restore;
  counted = 0;
  firstFailing = allowed;
  failing = failures;
  try {
    work();
    return false;
  } catch (const std::bad_alloc&) {
    return true;
  }
}

}  // namespace tw::test
