#include <algorithm>

#include "advice/checks.hpp"
#include "stats/kinds.hpp"
#include "table/equal_rows.hpp"

namespace tw {
namespace {

double pairsAmong(std::size_t count) { return static_cast<double>(count) * (static_cast<double>(count) - 1) / 2; }

/// The chance that two different rows agree in this column.
double chanceOfAgreeing(const Subject& subject) {
  double equal = 0;
  for (const std::size_t count : subject.counts) equal += pairsAmong(count);
  if (subject.surveyed > 1) equal *= pairsAmong(subject.known()) / pairsAmong(subject.surveyed);
  return (equal + pairsAmong(subject.gaps)) / pairsAmong(subject.cells.size());
}

/// Rows that differed in a column that has since been dropped or coarsened are no copies, so more evidence is needed.
double marginOverChance(const Review& review) {
  constexpr std::array blurring{"columns.drop", "columns.keep", "reduce.", "bin.", "impute."};
  return std::ranges::any_of(blurring, [&](const char* step) { return review.hasDone(step); }) ? 1e5 : 2;
}

}  // namespace

void findDuplicateRows(Review& review) {
  // Sampling repeats rows on purpose, and an encoding hides how few values there are.
  if (review.hasDone("sample.") || review.hasDone("encode.")) return;
  const Subjects all = review.columns([](const Subject&) { return true; });
  if (all.empty() || review.rowCount() < 2) return;
  std::vector<Column> columns;
  double byChance = pairsAmong(review.rowCount());
  for (const Subject* subject : all) {
    columns.push_back(subject->cells);
    byChance *= chanceOfAgreeing(*subject);
  }
  const std::vector<Row> first = firstEqualRows(columns, review.rowCount());
  std::vector<Row> kept;
  std::optional<Row> example;
  for (Row row = 0; row < first.size(); ++row) {
    if (first[row] == row) kept.push_back(row);
    if (first[row] != row && !example) example = row;
  }
  // Where the columns have few values, as in a survey, rows agree without being copies.
  const std::size_t copies = first.size() - kept.size();
  if (copies == 0 || byChance * marginOverChance(review) > static_cast<double>(copies)) return;
  const Lineage& lineage = review.rows().lineage();
  review.add({.code = "duplicate_rows",
              .severity = Severity::high,
              .title = say("Remove {}", counted(copies, "duplicate row")),
              .message = say("{} an earlier row in every column: {} is the same as {}. Copies count twice in every "
                             "total and average.",
                             counted(copies, "row repeats", "rows repeat"), lineage.place(*example),
                             lineage.place(first[*example])),
              .steps = {{"rows.dedupe"}}},
             all);
  review.keepRows(std::move(kept));
}

void findRepeatedIds(Review& review) {
  // Only the first column is taken for the table's own id. Those of other things repeat as they should.
  const Subjects all = review.columns([](const Subject&) { return true; });
  if (all.size() < 2 || review.hasDone("sample.")) return;
  Subject& id = *all.front();
  if (!isNamedAsId({id.name, id.cells}) || !id.isId(false)) return;
  const std::vector<Row> first = firstEqualRows({&id.cells, 1}, review.rowCount());
  std::vector<Row> repeats;
  for (Row row = 0; row < first.size(); ++row) {
    if (first[row] != row && !id.cells.isMissing(row)) repeats.push_back(row);
  }
  constexpr std::size_t rarity = 50;
  if (repeats.empty() || repeats.size() * rarity > id.known()) return;
  const Lineage& lineage = review.rows().lineage();
  review.add(
      {.code = "repeated_id",
       .severity = Severity::high,
       .title = say("Check {} with a repeated {}", counted(repeats.size(), "row"), id.name),
       .message = say("{} should name one row each, but {} is on {} and on {}. Correct the id, or remove the row "
                      "that is out of date.",
                      id.name, inQuotes(id.cells.text(repeats[0])), lineage.place(first[repeats[0]]),
                      lineage.place(repeats[0]))},
      {&id});
}

}  // namespace tw
