#include "models/minimise.hpp"

#include "base/progress.hpp"
#include "stats/products.hpp"

namespace tw {
namespace {

constexpr int mostSteps = 200;
constexpr std::size_t stepsRemembered = 10;
constexpr double flatSlope = 1e-5;
constexpr double shortestStep = 1e-10;

/// A step taken, and how the slope changed along it.
struct Lesson {
  std::vector<double> step;
  std::vector<double> change;
  double curvature = 0;
};

/// The slope, corrected for the curvature that the last steps met.
std::vector<double> uphill(std::vector<double> slope, const std::vector<Lesson>& lessons) {
  std::vector<double> shares(lessons.size());
  for (std::size_t i = lessons.size(); i-- > 0;) {
    shares[i] = dot(lessons[i].step, slope) / lessons[i].curvature;
    addMultiple(slope, lessons[i].change, -shares[i]);
  }
  const double scale =
      lessons.empty() ? 1 : lessons.back().curvature / dot(lessons.back().change, lessons.back().change);
  for (double& value : slope) value *= scale;
  for (std::size_t i = 0; i < lessons.size(); ++i) {
    addMultiple(slope, lessons[i].step, shares[i] - dot(lessons[i].change, slope) / lessons[i].curvature);
  }
  return slope;
}

}  // namespace

void minimise(std::vector<double>& point, Objective objective) {
  std::vector<double> slope(point.size());
  std::vector<Lesson> lessons;
  double value = objective(point, slope);
  for (int taken = 0; taken < mostSteps && dot(slope, slope) > flatSlope * flatSlope; ++taken) {
    checkpoint();
    const std::vector<double> direction = uphill(slope, lessons);
    std::vector<double> next;
    std::vector<double> nextSlope(point.size());
    // Halves the step until it gains a fair share of what the slope promises (Armijo's rule).
    for (double length = 1;; length /= 2) {
      if (length < shortestStep) return;
      next = point;
      addMultiple(next, direction, -length);
      const double found = objective(next, nextSlope);
      if (!(found <= value - 1e-4 * length * dot(direction, slope))) continue;
      value = found;
      break;
    }
    Lesson lesson{.step = next, .change = nextSlope};
    addMultiple(lesson.step, point, -1);
    addMultiple(lesson.change, slope, -1);
    lesson.curvature = dot(lesson.step, lesson.change);
    if (lesson.curvature > 0) lessons.push_back(std::move(lesson));
    if (lessons.size() > stepsRemembered) lessons.erase(lessons.begin());
    point = std::move(next);
    slope = std::move(nextSlope);
  }
}

}  // namespace tw
