// What is wrong with the column that a model will predict.
#include <algorithm>
#include <cmath>

#include "advice/checks.hpp"
#include "base/random.hpp"
#include "stats/kinds.hpp"
#include "stats/order.hpp"
#include "table/categories.hpp"

namespace tw {
namespace {

constexpr std::size_t fewRows = 30;
constexpr std::size_t rowsJudgedForLeaks = 5000;

/// Classes are out of balance where the largest is more than this many times the smallest.
constexpr std::size_t imbalance = 4;

/// SMOTE draws lines to 5 neighbours.
constexpr std::size_t leastForSmote = 6;

bool hasClasses(const Subject& target) {
  if (target.type() == ColumnType::date || !target.repeats()) return false;
  if (target.type() != ColumnType::number) return true;
  return target.counts.size() <= 5 &&
         std::ranges::all_of(target.values.numbers(), [](double value) { return value == std::trunc(value); });
}

/// Judges whether rows that are alike in one column have the same target. That finds a copy, a recoding, a threshold
/// or any smooth function of it, with one sort.
class LeakTest {
 public:
  LeakTest(const Subject& target, std::vector<Row> rows)
      : rows_(shareRows(std::move(rows))),
        classes_(hasClasses(target)),
        outcomes_(categorize(target.cells.take(rows_))) {
    // The rows are shuffled, so neighbours in their own order differ as any two do.
    for (Row row = 1; row < rows_->size(); ++row) byChance_ += difference(row - 1, row);
  }

  bool givesAway(const Subject& feature) const {
    if (byChance_ < 10 || feature.known() == 0) return false;
    const Column cells = feature.cells.take(rows_);
    const Categories values = categorize(cells, CategoryOrder::firstSeen);
    const bool grouped = values.counts.size() * 4 <= cells.size() - cells.missingCount();
    if (!grouped && cells.type() == ColumnType::text) return false;
    const std::vector<Row> order =
        sortedRows(grouped ? std::vector<double>(values.codes.begin(), values.codes.end()) : cells.numbers());
    // Sorted classes must meet somewhere.
    double total = classes_ && !grouped ? 1 - static_cast<double>(outcomes_.counts.size()) : 0;
    double pairs = 0;
    for (std::size_t i = 1; i < order.size(); ++i) {
      if (grouped && values.codes[order[i - 1]] != values.codes[order[i]]) continue;
      total += difference(order[i - 1], order[i]);
      ++pairs;
    }
    return total / pairs <= (classes_ ? 0.05 : 0.01) * byChance_ / static_cast<double>(order.size() - 1);
  }

 private:
  /// Whether the classes differ; or the squared distance of the ranks.
  double difference(Row a, Row b) const {
    const double apart = outcomes_.codes[a] - outcomes_.codes[b];
    return classes_ ? std::min(1.0, std::abs(apart)) : apart * apart;
  }

  Rows rows_;
  bool classes_;
  Categories outcomes_;
  double byChance_ = 0;
};

}  // namespace

void findUnusableTarget(Review& review) {
  Subject* const target = review.target();
  if (target == nullptr) return;
  if (target->known() == 0 || (target->hasOneValue() && target->known() > 1)) {
    review.add(
        {.code = "constant_target",
         .severity = Severity::high,
         .title = "Choose another target",
         .message = say("The target {} {}, so there is nothing to predict.", target->name,
                        target->known() == 0 ? "has no values" : "is always " + inQuotes(target->values.text(0)))},
        {target});
  }
  if (target->gaps == 0 || target->known() == 0) return;
  review.add({.code = "missing_target",
              .severity = Severity::high,
              .title = say("Remove {} with no {}", counted(target->gaps, "row"), target->name),
              .message = say("The target {} is missing in {} ({}). A model cannot learn from those, and a guess would "
                             "teach it the guess.",
                             target->name, counted(target->gaps, "row"), percentOf(target->gaps, review.rowCount())),
              .steps = {{"rows.dropMissing", {target->name}}}},
             {target});
  review.keepRows(rowsExcept(review.rowCount(), target->cells.missingRows()));
}

void findLeaks(Review& review) {
  const Subject* const target = review.target();
  if (target == nullptr || target->known() < fewRows) return;
  if (target->type() == ColumnType::text && !hasClasses(*target)) return;
  std::vector<Row> rows = sampleOfRows(review.rowCount(), rowsJudgedForLeaks);
  Random(0).shuffle(std::span(rows));
  const LeakTest test(*target, std::move(rows));
  const Subjects leaks = review.features([&](const Subject& each) { return test.givesAway(each); });
  review.addDrop(
      {.code = "target_leak",
       .severity = Severity::high,
       .title = say("Drop {}, which {} {} away", inBrief(leaks), leaks.size() == 1 ? "gives" : "give", target->name),
       .message = say("{} {} almost perfectly: rows that are alike in it have {} {}. Unless it is known "
                      "before the outcome is, a model would shine in tests and fail in use.",
                      withVerb(leaks, "alone predicts", "each predict"), target->name,
                      hasClasses(*target) ? "the same" : "nearly the same", target->name)},
      leaks);
}

void findImbalance(Review& review) {
  Subject* const target = review.target();
  if (target == nullptr || target->known() < fewRows || !hasClasses(*target) || review.hasDone("sample.")) return;
  const Categories classes = categorize(target->cells);
  const auto [least, most] = std::ranges::minmax_element(classes.counts);
  if (classes.counts.size() > fewLabels / 2 || *most <= *least * imbalance) return;
  const auto described = [&](auto count) {
    return say("{} in {} ({})", inQuotes(classes.values.text(count - classes.counts.begin())), counted(*count, "row"),
               percentOf(*count, review.rowCount()));
  };
  const auto measured = [](const Subject& each) {
    return each.type() == ColumnType::number && !each.hasTwoValuesAtMost() && !countsRows(each.cells);
  };
  const bool smote = *least >= leastForSmote && !review.features(measured).empty();
  const std::string options = R"("target": )" + toJsonText(target->name);
  Finding finding{.code = "imbalance",
                  .title = say("Balance the classes of {}", target->name),
                  .message = say("{} is {}, but {}. A model could score well by ignoring the rare class. This {}, in "
                                 "the training rows only.",
                                 target->name, described(most), described(least),
                                 smote ? "makes up rows between the rare ones" : "repeats the rare rows"),
                  .steps = {{smote ? "sample.smote" : "sample.over", {}, options}}};
  if (smote) finding.alternatives.push_back({"Repeat the rare rows instead", {{"sample.over", {}, options}}});
  if (smote) finding.alternatives.push_back({"Remove common rows instead", {{"sample.under", {}, options}}});
  review.add(std::move(finding), {target});
}

}  // namespace tw
