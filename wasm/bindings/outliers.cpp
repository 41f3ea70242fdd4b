// Reviewing the verdicts of an outlier step.
#include <algorithm>

#include "advice/outlier_review.hpp"
#include "call.hpp"

namespace tw {
namespace {

const OutlierReview& reviewOf(const Call& call) { return call.resource<OutlierReview>("review", "review"); }

double thresholdOf(const Call& call) { return reviewOf(call).threshold(call.get<std::optional<double>>("threshold")); }

void review(Call& call) {
  Applied start{.table = call.table(), .report = call.get<Report>("report", {})};
  const std::size_t stepsDone = start.report.size();
  call.reply(call.keep("review", OutlierReview(std::move(start), stepsDone, call.resource<Recipe>("recipe", "recipe"),
                                               call.get<std::optional<std::size_t>>("step"),
                                               call.has("result") ? &call.table("result") : nullptr)));
}

void describe(Call& call) {
  const OutlierReview& review = reviewOf(call);
  const std::span<const double> scores = review.rankedScores();
  call.reply("step", review.index());
  call.reply("kind", std::string_view(review.isRule() ? "rule" : "detector"));
  call.reply("columns", review.step().columns.names());
  call.reply("rowCount", scores.size());
  call.reply("threshold", review.threshold());
  call.reply("flaggedCount", review.flaggedCount(review.threshold()));
  call.reply("minScore", scores.empty() ? 0 : scores.back());
  call.reply("maxScore", scores.empty() ? 0 : scores.front());
  call.reply("histogram", review.histogram());
}

void flagged(Call& call) {
  const OutlierReview& review = reviewOf(call);
  if (call.has("count") && call.has("threshold")) fail(Fault::badOption, R"(Give "threshold" or "count", not both.)");
  const double threshold =
      call.has("count") ? review.thresholdFlagging(call.get<std::size_t>("count")) : thresholdOf(call);
  const std::size_t count = review.flaggedCount(threshold);
  const std::size_t offset = std::min(call.get<std::size_t>("offset", 0), count);
  const std::size_t length = std::min(call.get<std::size_t>("limit", count), count - offset);
  const auto page = [&](auto all) {
    all = all.subspan(offset, length);
    return call.output(std::vector(all.begin(), all.end()));
  };
  call.reply("threshold", threshold);
  call.reply("count", count);
  call.reply("rows", page(review.ranking()));
  call.reply("scores", page(review.rankedScores()));
}

void effect(Call& call) {
  const OutlierReview& review = reviewOf(call);
  const double threshold = thresholdOf(call);
  std::vector<std::string> numbers = review.step().columns.names();
  std::erase_if(numbers, [&](const std::string& name) { return review.table()[name].type() != ColumnType::number; });
  call.reply("flaggedCount", review.flaggedCount(threshold));
  call.reply("columns", review.effectOn(call.get("columns", numbers), threshold));
  if (!call.has("x") && !call.has("y")) return;
  call.reply("line", review.effectOnLine(call.get<std::string>("x"), call.get<std::string>("y"), threshold));
}

void withCut(Call& call) {
  Fitted moved = reviewOf(call).withCut(thresholdOf(call), call.get<std::optional<std::string>>("action"));
  call.reply("table", call.keep(std::move(moved.table)));
  call.reply("recipe", call.keep("recipe", std::move(moved.recipe)));
  call.reply("report", moved.report);
}

const Operations operations{
    {"reviewOutliers", {"table", "report", "recipe", "result", "step"}, review},
    {"review.describe", {"review"}, describe},
    {"review.flagged", {"review", "threshold", "count", "offset", "limit"}, flagged},
    {"review.explain",
     {"review", "rows", "threshold"},
     [](Call& call) { call.reply(reviewOf(call).explain(call.get<std::vector<Row>>("rows"), thresholdOf(call))); }},
    {"review.effect", {"review", "threshold", "columns", "x", "y"}, effect},
    {"review.withCut", {"review", "threshold", "action"}, withCut},
};

}  // namespace
}  // namespace tw
