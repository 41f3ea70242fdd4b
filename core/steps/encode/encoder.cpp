#include "steps/encode/encoder.hpp"

#include <algorithm>
#include <numeric>

#include "base/progress.hpp"
#include "steps/listing.hpp"
#include "table/splice.hpp"

namespace tw {
namespace {

void noteUnseen(const Field& field, const DistinctCells& distinct, std::span<const std::int32_t> categories,
                std::string_view result, Run& run) {
  std::vector<std::string> labels;
  std::size_t cells = 0;
  for (Row index = 0; index < categories.size(); ++index) {
    if (categories[index] != Encoding::unseen) continue;
    labels.push_back(inQuotes(distinct.cells().text(index)));
    cells += distinct.counts()[index];
  }
  if (cells == 0) return;
  run.notice("unseen_category", field.name, "{} has {} not seen at fit: {}. Unseen categories give {}.", field.name,
             counted(cells, "value"), listed(labels), result);
}

/// What `Encoding::match` gives for the cells at fit. Unless the encoder chose its own, they are the categories.
std::vector<std::int32_t> categoriesAtFit(const DistinctCells& distinct, const Column& categories) {
  if (!categories.shares(distinct.known())) return lookUp(distinct.cells(), categories);
  std::vector<std::int32_t> places(distinct.size(), Encoding::gap);
  std::iota(places.begin(), places.begin() + static_cast<std::ptrdiff_t>(categories.size()), 0);
  return places;
}

}  // namespace

void replaceColumn(TableEdit& edit, const Field& field, std::span<const std::string> names, std::vector<Column> cells) {
  if (names.size() == 1 && names.front() == field.name) return edit.set(field.name, std::move(cells.front()));
  edit.drop(field.name);
  for (std::size_t i = 0; i < names.size(); ++i) {
    // What is made of the target must not become a predictor.
    Field made = field.child(names[i], std::move(cells[i]), field.role == Role::feature ? field.role : Role::verdict);
    made.encodes = field.name;
    edit.insertAfter(field.name, std::move(made));
  }
}

void Encoding::indexLabels() {
  if (categories.type() != ColumnType::text) return;
  for (Row row = 0; row < categories.size(); ++row) labels.add(categories.label(row));
}

std::vector<std::int32_t> Encoding::match(const Column& cells) const {
  const bool text = cells.type() == ColumnType::text;
  std::vector<std::int32_t> found = text ? std::vector<std::int32_t>(cells.size()) : lookUp(cells, categories);
  for (Row row = 0; row < cells.size(); ++row) {
    if (cells.isMissing(row)) {
      found[row] = gap;
      continue;
    }
    if (text) found[row] = labels.find(cells.label(row));
    if (found[row] < 0) found[row] = unseen;
  }
  return found;
}

void Encoding::fields(Archive& archive) {
  archive("categories", categories);
  archive("names", names);
  archive("numbers", numbers);
  archive.require(categories.missingCount() == 0, "no missing category");
  if (archive.loads()) indexLabels();
}

void Encoder::state(Archive& archive) {
  archive("encodings", encodings);
  archive.require(encodings.size() == columns.size(), "an encoding for each column");
  std::vector<std::string> made;
  for (const Encoding& encoding : encodings) {
    archive.require(encoding.names.empty() || isSound(encoding), "names and numbers that fit its categories");
    made.insert(made.end(), encoding.names.begin(), encoding.names.end());
  }
  archive.require(allDiffer(made), "a different name for each new column");
}

Table Encoder::fit(const Table& table, Run& run) {
  FreshNames names(table);
  TableEdit edit(table);
  std::size_t columnsMade = 0;
  for (const std::string& name : columns) {
    reportProgress(static_cast<double>(encodings.size()) / static_cast<double>(columns.size()));
    const Field& field = table.field(name);
    const DistinctCells distinct(field.cells, CategoryOrder::sorted);
    const Lesson lesson{table, field, distinct, names, columnsMade, run};
    Encoding& encoding = encodings.emplace_back(Encoding{.categories = distinct.known(), .names = {name}});
    std::vector<Column> encoded = fitColumn(lesson, encoding);
    encoding.categories = detach(encoding.categories);
    encoding.indexLabels();
    columnsMade += encoding.names.size();
    if (!encoding.names.empty()) replaceColumn(edit, field, encoding.names, std::move(encoded));
  }
  summarise(table, run);
  return std::move(edit).finish();
}

std::vector<Column> Encoder::fitColumn(const Lesson& lesson, Encoding& encoding) const {
  learnColumn(lesson, encoding);
  if (encoding.names.empty()) return {};
  return lesson.distinct.spread(encode(encoding, categoriesAtFit(lesson.distinct, encoding.categories)));
}

Table Encoder::apply(const Table& table, Run& run) const {
  TableEdit edit(table);
  for (std::size_t index = 0; index < columns.size(); ++index) {
    reportProgress(static_cast<double>(index) / static_cast<double>(columns.size()));
    const Encoding& encoding = encodings[index];
    if (encoding.names.empty()) continue;
    const Field& field = table.field(columns[index]);
    const DistinctCells distinct(field.cells, CategoryOrder::firstSeen);
    const std::vector<std::int32_t> categories = encoding.match(distinct.cells());
    noteUnseen(field, distinct, categories, unseenResult(), run);
    replaceColumn(edit, field, encoding.names, distinct.spread(encode(encoding, categories)));
  }
  summarise(table, run);
  return std::move(edit).finish();
}

void Encoder::summarise(const Table& table, Run& run) const {
  for (std::size_t index = 0; index < columns.size(); ++index) {
    const bool inPlace = encodings[index].names == std::vector{columns[index]};
    if (inPlace) run.changed(table.rowCount() - table[columns[index]].missingCount());
  }
  run.summarise("Encoded {} as {}.", listedColumns(columns.names()), form());
}

Column Encoder::numbersOf(std::span<const std::int32_t> categories, std::span<const double> numbers, double unseen) {
  std::vector<double> values(categories.size());
  std::ranges::transform(categories, values.begin(), [&](std::int32_t category) {
    if (category == Encoding::gap) return missing;
    return category == Encoding::unseen ? unseen : numbers[category];
  });
  return Column::ofNumbers(std::move(values));
}

}  // namespace tw
