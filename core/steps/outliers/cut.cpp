#include "steps/outliers/cut.hpp"

#include <algorithm>
#include <cmath>

#include "base/error.hpp"
#include "stats/moments.hpp"
#include "stats/quantiles.hpp"

namespace tw {

// By more than one unit in the last place, so that scores that differ only by rounding share a verdict.
double justAbove(double fence) { return fence + 1e-12 * std::max(1.0, std::abs(fence)); }

void Cut::options(Options& option) {
  option("contamination", contamination_, "Flag this share of the rows, the strangest first.").above(0).atMost(0.5);
  option("cut", method_, "Flag scores 1.5 IQRs above their upper quartile, or 3 deviations above their mean.");
  option("threshold", threshold_, "Flag scores of at least this.");
}

void Cut::check() const {
  if ((contamination_ ? 1 : 0) + (method_ ? 1 : 0) + (threshold_ ? 1 : 0) > 1) {
    fail(Fault::badOption, R"("contamination", "cut" and "threshold" each set the cut. Give only one of them.)");
  }
}

double Cut::shareThreshold(std::span<const double> scores, double share, Run& run) const {
  // As many as lie above that percentile, as in scikit-learn.
  const auto wanted = static_cast<std::ptrdiff_t>(std::ceil(share * static_cast<double>(scores.size() - 1) - 1e-9));
  if (wanted <= 0) return justAbove(std::ranges::max(scores));
  std::vector<double> ranked(scores.begin(), scores.end());
  std::ranges::nth_element(ranked, ranked.end() - wanted);
  const double last = *(ranked.end() - wanted);
  const std::ptrdiff_t flagged = std::ranges::count_if(scores, [&](double score) { return score >= last; });
  const double most = 3 * share * static_cast<double>(scores.size());
  const bool crowded = static_cast<double>(flagged) > most + 1e-9 || flagged == std::ssize(scores);
  if (flagged == wanted || !crowded) return last;
  run.notice("tied_scores", "",
             "{} are tied at the cut, far more than the share asked for, so none of them is flagged.",
             counted(std::ranges::count(scores, last), "row"));
  return std::nextafter(last, std::numeric_limits<double>::infinity());
}

std::optional<double> Cut::thresholdFor(std::span<const double> scores, Run& run) const {
  if (contamination_) return shareThreshold(scores, *contamination_, run);
  if (method_ == Method::iqr) {
    const std::vector<double> quartiles = quantiles(scores, {0.25, 0.75});
    if (quartiles[0] < quartiles[1]) return justAbove(quartiles[1] + 1.5 * (quartiles[1] - quartiles[0]));
    run.notice("no_spread", "", "Most rows have the same score, so its IQR is zero. The cut is by z-score instead.");
  }
  if (!method_) return threshold_;
  const Moments moments = momentsOf(scores);
  return justAbove(moments.mean + 3 * moments.deviation);
}

}  // namespace tw
