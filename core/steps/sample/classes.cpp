#include "steps/sample/classes.hpp"

#include <algorithm>
#include <cmath>

#include "base/limits.hpp"
#include "stats/kinds.hpp"
#include "stats/whole.hpp"
#include "table/categories.hpp"

namespace tw {

Classes::Classes(const Field& target) : target_(target.name) {
  Categories categories = categorize(target.cells);
  const std::size_t count = categories.counts.size();
  if (count < 2) {
    fail(Fault::badData, "the target {} has {}, and balancing needs at least two.", inQuotes(target_),
         count == 0 ? "no class" : say("only the class {}", inQuotes(categories.values.text(0))));
  }
  const bool barelyRepeats = count * 2 > target.cells.size() - target.cells.missingCount();
  if (count > fewLabels && (barelyRepeats || (target.cells.type() == ColumnType::number && !isWhole(target.cells)))) {
    fail(Fault::badData,
         "the target {} has {}, which are not classes. Name another target, or add bin.equalFrequency before it.",
         inQuotes(target_), counted(count, "different value"));
  }
  rows_ = Groups(categories.codes, count);
  codes_ = std::move(categories.codes);
  labels_ = std::move(categories.values);
}

std::vector<Row> Classes::labelledRows() const {
  std::vector<Row> rows = rowRange(0, codes_.size());
  std::erase_if(rows, [&](Row row) { return codes_[row] < 0; });
  return rows;
}

std::size_t Classes::smallest() const {
  return std::ranges::min(rowRange(0, size()), {}, [&](Row index) { return rows_[index].size(); });
}

std::size_t Classes::largest() const {
  return std::ranges::max(rowRange(0, size()), {}, [&](Row index) { return rows_[index].size(); });
}

void Balancer::options(Options& option) {
  option("target", target_, "The column of classes. Left out, it is the recipe's target.").column();
}

Table Balancer::fit(const Table& table, Run& run) {
  const Field* const target = target_ ? &table.field(*target_) : table.target();
  if (target == nullptr) {
    fail(Fault::badOption, "it needs a target: the column of classes. Give target to this step or to the recipe.");
  }
  const Classes classes(*target);
  if (const std::size_t unlabelled = target->cells.missingCount(); unlabelled > 0) {
    run.notice("unlabelled_rows", target->name, "Kept {} with no value of {}, in no class.", counted(unlabelled, "row"),
               target->name);
  }
  return balance(table, classes, run);
}

void RatioBalancer::options(Options& option) {
  Balancer::options(option);
  option("ratio", ratio, "The size of each smaller class over that of the largest, afterwards.").above(0).atMost(1);
}

std::vector<std::size_t> RatioBalancer::shortfalls(const Table& table, const Classes& classes,
                                                   double bytesPerRow) const {
  const auto wanted =
      static_cast<std::size_t>(std::round(ratio * static_cast<double>(classes[classes.largest()].size())));
  std::vector<std::size_t> lacking;
  auto rows = static_cast<double>(table.rowCount());
  for (std::size_t index = 0; index < classes.size(); ++index) {
    lacking.push_back(wanted - std::min(wanted, classes[index].size()));
    rows += static_cast<double>(lacking.back());
  }
  requireRoom(rows, bytesPerRow, "Lower ratio, or add sample.under or categories.lumpRare before it.");
  return lacking;
}

void requireRoom(double rows, double bytesPerRow, std::string_view wayOut) {
  if (rows > static_cast<double>(limits::rows)) {
    fail(Fault::tooLarge, "the result would have {}, and the limit is {}. {}", counted(rows, "row"),
         counted(limits::rows, "row"), wayOut);
  }
  limits::requireMemory(rows * bytesPerRow, say("a table of {}", counted(rows, "row")), wayOut);
}

std::string classesIn(const Classes& classes, std::span<const std::size_t> counts) {
  std::vector<std::string> labels;
  for (std::size_t index = 0; index < counts.size(); ++index) {
    if (counts[index] > 0) labels.push_back(classes.label(index));
  }
  if (labels.empty()) return say("the classes of {}", classes.target());
  return say("the class{} {} of {}", labels.size() > 1 ? "es" : "", listed(labels), classes.target());
}

}  // namespace tw
