// Progress and cancelling. Work deep in the core reports to whoever listens on its thread, with no parameter to pass.
#pragma once

#include <functional>

namespace tw {

/// While it lives, `listener` hears the share done of the work on this thread. It cancels by returning false.
class ProgressListener {
 public:
  /// Reports that come within `pauseMs` of the last one heard are passed over.
  explicit ProgressListener(std::function<bool(double)> listener, double pauseMs = 25);
  ~ProgressListener();
  ProgressListener(const ProgressListener&) = delete;
  ProgressListener& operator=(const ProgressListener&) = delete;

 private:
  friend class Phase;
  friend void reportProgress(double share);
  friend void announceProgress(double share);

  std::function<bool(double)> listener_;
  ProgressListener* outer_;
  double pauseMs_;
  double start_ = 0;
  double width_ = 1;
  double done_ = 0;
  double lastCallMs_ = 0;
};

/// While it lives, progress from 0 to 1 stands for the part `from` to `to` of the enclosing work.
class Phase {
 public:
  Phase(double from, double to);
  ~Phase();
  Phase(const Phase&) = delete;
  Phase& operator=(const Phase&) = delete;

 private:
  double outerStart_ = 0;
  double outerWidth_ = 0;
};

/// Notes the share done of the current phase and, a few dozen times a second, tells the listener.
/// Throws `Fault::cancelled` if that asks to stop.
void reportProgress(double share);

/// The same, telling the listener however lately it was told.
void announceProgress(double share);

/// A place where long work may be cancelled.
inline void checkpoint() { reportProgress(0); }

}  // namespace tw
