#include "base/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <thread>
#include <utility>

#include "base/progress.hpp"

namespace tw {
namespace {

thread_local bool insideLoop = false;

/// One parallel loop. Threads take its pieces in turn, so it ends even if no other thread ever comes.
class Loop {
 public:
  Loop(std::size_t count, std::size_t grain, Piece piece, bool reports)
      : count_(count), grain_(grain), pieces_((count + grain - 1) / grain), piece_(piece), reports_(reports) {}

  std::size_t pieces() const { return pieces_; }

  void work() noexcept {
    const bool wasInside = std::exchange(insideLoop, true);
    while (!failed_) {
      const std::size_t index = next_++;
      if (index >= pieces_) break;
      try {
        reportProgress(reports_ ? static_cast<double>(index) / static_cast<double>(pieces_) : 0);
        const Phase silent(0, 0);
        piece_(index * grain_, std::min(count_, index * grain_ + grain_));
      } catch (...) {
        keepFailure(index);
      }
    }
    insideLoop = wasInside;
  }

  void rethrow() const {
    if (failure_) std::rethrow_exception(failure_);
  }

 private:
  void keepFailure(std::size_t index) {
    const std::scoped_lock lock(mutex_);
    if (!failure_ || index < failedPiece_) {
      failure_ = std::current_exception();
      failedPiece_ = index;
    }
    failed_ = true;
  }

  std::size_t count_;
  std::size_t grain_;
  std::size_t pieces_;
  Piece piece_;
  bool reports_;
  std::atomic<std::size_t> next_ = 0;
  std::atomic<bool> failed_ = false;
  std::mutex mutex_;
  std::exception_ptr failure_;
  std::size_t failedPiece_ = 0;
};

class Pool {
 public:
  std::atomic<std::size_t> wanted = 1;

  void start() {
    try {
      for (; started_ + 1 < wanted; ++started_) std::thread([this] { serve(); }).detach();
    } catch (const std::exception&) {
      wanted = started_ + 1;  // The threads that did start do all of the work.
    }
  }

  void run(Loop& loop) {
    start();
    std::unique_lock lock(mutex_);
    loop_ = &loop;
    seats_ = std::min(wanted.load(), loop.pieces()) - 1;
    lock.unlock();
    invited_.notify_all();
    loop.work();
    lock.lock();
    seats_ = 0;
    left_.wait(lock, [&] { return working_ == 0; });
  }

 private:
  [[noreturn]] void serve() {
    std::unique_lock lock(mutex_);
    for (;;) {
      invited_.wait(lock, [&] { return seats_ > 0; });
      --seats_;
      ++working_;
      Loop& loop = *loop_;
      lock.unlock();
      loop.work();
      lock.lock();
      if (--working_ == 0) left_.notify_one();
    }
  }

  std::size_t started_ = 0;
  std::mutex mutex_;
  std::condition_variable invited_;
  std::condition_variable left_;
  Loop* loop_ = nullptr;
  std::size_t seats_ = 0;
  std::size_t working_ = 0;
};

// Never destroyed: its threads wait on it until the process ends.
Pool& pool() {
  static auto* const only = new Pool;
  return *only;
}

void run(std::size_t count, std::size_t grain, Piece piece, bool reports) {
  if (count <= grain) {
    if (count > 0) piece(0, count);
    return;
  }
  Loop loop(count, grain, piece, reports);
  if (insideLoop || threadCount() == 1) {
    loop.work();
  } else {
    pool().run(loop);
  }
  loop.rethrow();
}

}  // namespace

void setThreadCount(std::size_t count) { pool().wanted = std::max<std::size_t>(count, 1); }
std::size_t threadCount() { return pool().wanted; }
void startThreads() { pool().start(); }

void parallelFor(std::size_t count, std::size_t grain, Piece piece) { run(count, grain, piece, false); }
void parallelForWithProgress(std::size_t count, std::size_t grain, Piece piece) { run(count, grain, piece, true); }

}  // namespace tw
