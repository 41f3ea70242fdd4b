#include "base/progress.hpp"

#include <algorithm>
#include <chrono>
#include <utility>

#include "base/error.hpp"

namespace tw {
namespace {

thread_local ProgressListener* current = nullptr;

double nowMs() {
  return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

}  // namespace

ProgressListener::ProgressListener(std::function<bool(double)> listener, double pauseMs)
    : listener_(std::move(listener)), outer_(std::exchange(current, this)), pauseMs_(pauseMs) {}

ProgressListener::~ProgressListener() { current = outer_; }

Phase::Phase(double from, double to) {
  if (current == nullptr) return;
  outerStart_ = std::exchange(current->start_, current->start_ + from * current->width_);
  outerWidth_ = std::exchange(current->width_, (to - from) * current->width_);
}

Phase::~Phase() {
  if (current == nullptr) return;
  current->start_ = outerStart_;
  current->width_ = outerWidth_;
}

void announceProgress(double share) {
  if (current == nullptr) return;
  current->done_ = std::clamp(current->start_ + share * current->width_, current->done_, 1.0);
  current->lastCallMs_ = nowMs();
  if (!current->listener_(current->done_)) fail(Fault::cancelled, "The work was cancelled.");
}

void reportProgress(double share) {
  if (current == nullptr) return;
  current->done_ = std::clamp(current->start_ + share * current->width_, current->done_, 1.0);
  if (nowMs() - current->lastCallMs_ >= current->pauseMs_) announceProgress(share);
}

}  // namespace tw
