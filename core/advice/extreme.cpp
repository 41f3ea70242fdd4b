// Single values that lie so far from the rest that they may be slips of the hand.
#include "advice/extreme.hpp"

#include <algorithm>

#include "advice/checks.hpp"
#include "table/literal.hpp"

namespace tw {
namespace {

/// Fewer different values give no sense of what is usual.
constexpr std::size_t fewValues = 20;

bool isFarOut(const Extreme& extreme) {
  const bool loneNegative = extreme.value < 0 && extreme.least > 0;
  return extreme.count == 1 && extreme.gap() > extreme.range() * (loneNegative ? 0.25 : 2);
}

std::optional<Extreme> farOutIn(const Subject& subject) {
  for (const double end : {subject.moments.max, subject.moments.min}) {
    // The surveyed values rule out most columns. They may lack the end itself.
    Extreme surveyed(subject.values, end);
    surveyed.count = 1;
    if (!isFarOut(surveyed)) continue;
    if (const Extreme extreme(subject.cells, end); isFarOut(extreme)) return extreme;
  }
  return std::nullopt;
}

}  // namespace

Extreme::Extreme(const Column& cells, double end) : value(end) {
  cells.scan(0, cells.size(), [&](Row at, std::span<double> stretch) {
    for (const double cell : stretch) {
      if (cell == value && count++ == 0) row = at;
      ++at;
      if (cell == value || isMissing(cell)) continue;
      if (cell <= least) leastCount = cell == least ? leastCount + 1 : 1;
      least = std::min(least, cell);
      most = std::max(most, cell);
    }
  });
}

void findExtremeValues(Review& review) {
  if (review.hasDone("outliers.")) return;
  std::vector<AdvisedStep> erasures;
  const Subjects subjects = review.columns([&](const Subject& each) {
    if (each.type() != ColumnType::number || each.counts.size() < fewValues || review.hasDone("scale.", each.name) ||
        each.isId(true))
      return false;
    const std::optional<Extreme> extreme = farOutIn(each);
    if (extreme)
      erasures.push_back({"values.markMissing", {each.name}, say(R"("values": [{}])", Literal{extreme->value}.text())});
    return extreme.has_value();
  });
  const std::string evidence = withEvidence(subjects, [&](const Subject& each) {
    const Extreme extreme = *farOutIn(each);
    return say("{} on {}, where the rest run from {} to {}", rounded(extreme.value),
               review.rows().lineage().place(extreme.row), rounded(extreme.least), rounded(extreme.most));
  });
  review.add({.code = "extreme_value",
              .title = say("Check the furthest value of {}", inBrief(subjects)),
              .message = say("One value lies far from all others in {}. If it is a slip, correct the cell.", evidence),
              .alternatives = {{"Treat it as missing", erasures}}},
             subjects);
}

}  // namespace tw
