#include "stats/line.hpp"

#include "base/archive.hpp"
#include "stats/correlation.hpp"
#include "stats/moments.hpp"

namespace tw {

void Line::fields(Archive& archive) {
  archive("count", count);
  archive("slope", slope);
  archive("intercept", intercept);
  archive("correlation", correlation);
}

Line lineOf(const Column& x, const Column& y) {
  std::vector<double> xs = x.numbers();
  std::vector<double> ys = y.numbers();
  keepKnownPairs(xs, ys);
  const Moments across = momentsOf(xs);
  const Moments up = momentsOf(ys);
  Line line{.count = across.count};
  if (!(across.deviation > 0)) return line;
  line.correlation = correlationsOf(std::vector{x, y})[0][1];
  line.slope = up.deviation > 0 ? line.correlation * (up.deviation / across.deviation) : 0;
  line.intercept = up.mean - line.slope * across.mean;
  return line;
}

}  // namespace tw
