// The parallel loop. Work is cut by its size alone, never by the number of threads, so that sums taken a piece at a
// time give the same bits on any machine.
#pragma once

#include <cstddef>
#include <vector>

#include "base/function_ref.hpp"

namespace tw {

/// The threads that may work at once, the caller's included. They start when first needed.
void setThreadCount(std::size_t count);
std::size_t threadCount();

/// Starts the threads now. A browser starts them only while the caller is idle.
void startThreads();

/// Rows that make a good piece for a loop that does little to each.
inline constexpr std::size_t rowsPerPiece = 32'768;

using Piece = FunctionRef<void(std::size_t begin, std::size_t end)>;

/// Runs `piece` on [0, count), `grain` items at a time. It can be cancelled between pieces. If pieces throw, the
/// exception of the earliest reaches the caller. A loop inside another runs on its caller's thread.
void parallelFor(std::size_t count, std::size_t grain, Piece piece);

/// The same, for the loop that is most of the current phase: its share done is reported as progress.
void parallelForWithProgress(std::size_t count, std::size_t grain, Piece piece);

/// `make(0)` to `make(count - 1)`, each a piece of its own.
template <class Make>
auto parallelMap(std::size_t count, const Make& make) {
  std::vector<decltype(make(count))> made(count);
  parallelFor(count, 1, [&](std::size_t index, std::size_t) { made[index] = make(index); });
  return made;
}

/// The results of `piece(begin, end)`, in order, for the caller to combine.
template <class Make>
auto parallelPieces(std::size_t count, std::size_t grain, const Make& piece) {
  std::vector<decltype(piece(count, count))> made((count + grain - 1) / grain);
  parallelFor(count, grain, [&](std::size_t begin, std::size_t end) { made[begin / grain] = piece(begin, end); });
  return made;
}

}  // namespace tw
