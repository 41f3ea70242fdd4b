#include <catch2/catch_test_macros.hpp>

#include "base/progress.hpp"

using namespace tw;

TEST_CASE("a share that is reported while the listener rests is told with the next call") {
  double heard = 0;
  const ProgressListener listener([&](double share) {
    heard = share;
    return true;
  });
  announceProgress(0);
  reportProgress(0.5);
  announceProgress(0);
  CHECK(heard == 0.5);
}
