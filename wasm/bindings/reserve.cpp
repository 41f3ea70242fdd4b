#include "reserve.hpp"

#include <array>
#include <atomic>
#include <cstdlib>
#include <new>

namespace tw {
namespace {

constexpr std::size_t blockBytes = 4096;

/// A few for each thread.
std::array<std::atomic<void*>, 64> blocks;

[[noreturn]] void failWithRoom() {
  for (std::atomic<void*>& block : blocks) {
    void* const room = block.exchange(nullptr);
    std::free(room);
    if (room != nullptr) break;
  }
  throw std::bad_alloc();
}

}  // namespace

void keepMemoryForFailing() {
  std::set_new_handler(failWithRoom);
  for (std::atomic<void*>& block : blocks) {
    if (block == nullptr) block = std::malloc(blockBytes);
  }
}

}  // namespace tw
