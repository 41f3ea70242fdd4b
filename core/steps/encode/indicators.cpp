#include "steps/encode/indicators.hpp"

#include <algorithm>
#include <cmath>

#include "base/limits.hpp"
#include "stats/kinds.hpp"
#include "stats/order.hpp"
#include "table/distinct.hpp"

namespace tw {
namespace {

constexpr double noColumn = -1;
/// What scaling a column and undoing it may leave of an exact mark.
constexpr double roundingError = 1e-6;

/// Which categories share the last of at most `most` columns. Of equally common ones, the earlier do.
std::vector<bool> rareCategories(const std::vector<std::size_t>& counts, std::size_t most,
                                 std::optional<Row> baseline) {
  std::vector<bool> rare(counts.size());
  if (counts.size() <= most) return rare;
  std::vector<double> sizes(counts.begin(), counts.end());
  if (baseline) sizes[*baseline] = missing;  // It sorts last, and so is never rare.
  const std::vector<Row> rarestFirst = sortedRows(sizes);
  for (std::size_t rank = 0; rank + most <= counts.size(); ++rank) rare[rarestFirst[rank]] = true;
  return rare;
}

/// For no column, and then for each, the one category that it stands for; -1 where there is none or are several.
std::vector<std::int32_t> categoriesOfColumns(const Encoding& encoding) {
  std::vector<std::int32_t> categories(encoding.names.size() + 1, -1);
  std::vector<bool> taken(categories.size());
  for (std::size_t category = 0; category < encoding.categories.size(); ++category) {
    const auto slot = static_cast<std::size_t>(encoding.numbers[category] + 1);
    categories[slot] = taken[slot] ? -1 : static_cast<std::int32_t>(category);
    taken[slot] = true;
  }
  return categories;
}

}  // namespace

void IndicatorEncoder::options(Options& option) {
  option("maxCategories", maxCategories_,
         "The most categories to tell apart. Beyond it, the rarest share the last column, <column>_other.")
      .atLeast(2);
}

void IndicatorEncoder::learnColumn(const Lesson& lesson, Encoding& encoding) const {
  const std::string& name = lesson.field.name;
  const std::size_t count = encoding.categories.size();
  encoding.names.clear();
  if (count == 0 && !marksGaps()) {
    return lesson.run.notice("no_values", name, "{} has no values to encode, and is left as it is.", name);
  }
  const std::size_t told = std::min<std::size_t>(count, maxCategories_.value_or(count));
  requireRoomForColumns(lesson.table, lesson.columnsMade + told, 1,
                        say("the {} of column {}", counted(count, "category", "categories"), inQuotes(name)),
                        "Set maxCategories, or use encode.hash or encode.target.");
  if (told > fewLabels && told * 2 > lesson.table.rowCount()) {
    lesson.run.notice("many_categories", name, "{} has {}, most of them rare. Drop it, or set maxCategories.", name,
                      counted(count, "category", "categories"));
  }
  const auto addColumn = [&](std::string_view label) {
    encoding.names.push_back(lesson.names.claim(say("{}_{}", name, label)));
    return static_cast<double>(encoding.names.size() - 1);
  };
  const std::optional<Row> baseline = baselineOf(lesson, encoding);
  const std::vector<bool> rare = rareCategories(lesson.distinct.counts(), told, baseline);
  encoding.numbers.assign(count + 1, noColumn);
  for (Row category = 0; category < count; ++category) {
    if (!rare[category] && category != baseline)
      encoding.numbers[category] = addColumn(encoding.categories.text(category));
  }
  const double other = told < count ? addColumn("other") : noColumn;
  for (Row category = 0; category < count; ++category) {
    if (rare[category]) encoding.numbers[category] = other;
  }
  if (marksGaps()) encoding.numbers.back() = addColumn("missing");
}

bool IndicatorEncoder::isSound(const Encoding& encoding) const {
  const auto isColumn = [&](double index) {
    return index >= noColumn && index < static_cast<double>(encoding.names.size());
  };
  return encoding.numbers.size() == encoding.categories.size() + 1 && std::ranges::all_of(encoding.numbers, isColumn);
}

std::vector<Column> IndicatorEncoder::encode(const Encoding& encoding, std::span<const std::int32_t> categories) const {
  limits::requireMemory(1.0 * encoding.names.size() * categories.size(), "the new columns", "Apply it to fewer rows.");
  const Marks mark = marks();
  std::vector<std::int8_t> background(categories.size(), mark.absent);
  for (std::size_t i = 0; i < categories.size(); ++i) {
    if (categories[i] < 0) background[i] = categories[i] == Encoding::gap ? mark.gap : mark.unseen;
  }
  std::vector<std::vector<std::int8_t>> marked(encoding.names.size(), background);
  for (std::size_t i = 0; i < categories.size(); ++i) {
    if (categories[i] == Encoding::unseen) continue;
    const double column = categories[i] == Encoding::gap ? encoding.numbers.back() : encoding.numbers[categories[i]];
    if (column >= 0) marked[static_cast<std::size_t>(column)][i] = 1;
  }
  std::vector<Column> encoded;
  encoded.reserve(marked.size());
  for (std::vector<std::int8_t>& cells : marked) encoded.push_back(Column::ofNumbers(Packed(std::move(cells))));
  return encoded;
}

/// Gives each row the category of its highest column, so that it also reads a model's probabilities.
Column IndicatorEncoder::decode(const Table& table, const Encoding& encoding) const {
  const std::vector<std::int32_t> categoryOf = categoriesOfColumns(encoding);
  const std::size_t rows = table.rowCount();
  std::vector<std::int32_t> found(rows, -1);
  std::vector<double> highest(rows, -std::numeric_limits<double>::infinity());
  std::vector<double> lowest(rows, std::numeric_limits<double>::infinity());
  std::vector<double> sum(rows);
  for (std::size_t column = 0; column < encoding.names.size(); ++column) {
    const Field& field = table.field(encoding.names[column]);
    if (field.cells.missingCount() < rows) requireType(table, field, types::number | types::boolean);
    const std::vector<double> values = field.cells.numbers();
    for (Row row = 0; row < rows; ++row) {
      sum[row] += values[row];
      lowest[row] = std::min(lowest[row], values[row]);
      if (!(values[row] > highest[row])) continue;
      highest[row] = values[row];
      found[row] = categoryOf[column + 1];
    }
  }
  for (Row row = 0; row < rows; ++row) {
    const bool blank = highest[row] < roundingError && highest[row] - lowest[row] < roundingError;
    const bool baseline = categoryOf.front() >= 0 && 1 - sum[row] > highest[row];
    if (blank || isMissing(sum[row])) found[row] = -1;
    if (baseline) found[row] = categoryOf.front();
  }
  return spread(encoding.categories, found);
}

Table IndicatorEncoder::invert(const Table& table) const {
  TableEdit edit(table);
  for (std::size_t index = 0; index < columns.size(); ++index) {
    const std::vector<std::string>& names = encodings[index].names;
    // Some of the columns cannot tell the category, and their names say what they hold, so they stay.
    const auto isThere = [&](const std::string& name) { return table.find(name).has_value(); };
    if (names.empty() || !std::ranges::all_of(names, isThere)) continue;
    for (const std::string& name : names) edit.drop(name);
    edit.insertAfter(names.front(), {.name = columns[index], .cells = decode(table, encodings[index])});
  }
  return std::move(edit).finish();
}

std::string IndicatorEncoder::columnsMade() const {
  std::size_t count = 0;
  for (const Encoding& encoding : encodings) count += encoding.names.size();
  return counted(count, "column");
}

}  // namespace tw
