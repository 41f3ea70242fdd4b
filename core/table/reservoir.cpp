#include "table/reservoir.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "table/splice.hpp"

namespace tw {
namespace {

/// A copy of the cells at `rows`, which lets the rest of the column go.
Column copyOf(const Column& column, const Rows& rows) {
  return concat(Column::allMissing(column.type(), 0), column.take(rows));
}

/// A part with no known cell takes the type of the other.
Column typedLike(const Column& part, const Column& other) {
  const bool isEmpty = part.missingCount() == part.size();
  return isEmpty && part.type() != other.type() ? Column::allMissing(other.type(), part.size()) : part;
}

/// By halves, so that no cell is copied more than a few times.
Column joined(std::span<const Column> parts, std::string_view name) {
  if (parts.size() == 1) return parts.front();
  const Column second = joined(parts.subspan(parts.size() / 2), name);
  const Column first = typedLike(joined(parts.first(parts.size() / 2), name), second);
  if (first.type() != typedLike(second, first).type()) {
    fail(Fault::wrongType, "column {} is of the type {} in one part of the file, and {} in another. Set it in `types`.",
         inQuotes(name), nameOf(first.type()), nameOf(second.type()));
  }
  return concat(first, typedLike(second, first));
}

}  // namespace

void Reservoir::add(const Table& batch) {
  const Source& source = batch.lineage().source();
  if (parts_.empty()) {
    names_ = batch.names();
    parts_.resize(names_.size());
    source_.reading = source.reading;
    source_.notices = source.notices;
  }
  std::vector<Row> rows;
  for (Row row = 0; row < batch.rowCount(); ++row) {
    const double draw = random_.uniform();
    if (draw > highestDraw_) continue;
    rows.push_back(row);
    kept_.push_back({draw, batch.lineage().line(row).value_or(0)});
  }
  const Rows taken = shareRows(std::move(rows));
  for (std::size_t i = 0; i < names_.size(); ++i) parts_[i].push_back(copyOf(batch[names_[i]], taken));
  if (kept_.size() / 2 > count_) shrink();
}

void Reservoir::shrink() {
  std::vector<Row> rows = rowRange(0, kept_.size());
  if (rows.size() > count_) {
    const auto last = rows.begin() + static_cast<std::ptrdiff_t>(count_);
    std::ranges::nth_element(rows, last, {}, [&](Row row) { return kept_[row].draw; });
    highestDraw_ = kept_[*last].draw;
    std::vector<bool> stays(rows.size());
    std::for_each(rows.begin(), last, [&](Row row) { stays[row] = true; });
    rows = rowRange(0, kept_.size());
    std::erase_if(rows, [&](Row row) { return !stays[row]; });
  }
  for (std::size_t i = 0; i < rows.size(); ++i) kept_[i] = kept_[rows[i]];
  kept_.resize(rows.size());
  const Rows taken = shareRows(std::move(rows));
  for (std::size_t i = 0; i < names_.size(); ++i) parts_[i] = {copyOf(joined(parts_[i], names_[i]), taken)};
}

Table Reservoir::finish() {
  shrink();
  Source source = source_;
  source.rowCount = kept_.size();
  for (Row row = 0; row < kept_.size(); ++row) {
    if (kept_[row].line > 0) source.lines.push_back({row, kept_[row].line});
  }
  std::vector<Field> fields;
  fields.reserve(names_.size());
  for (std::size_t i = 0; i < names_.size(); ++i) fields.push_back({.name = names_[i], .cells = parts_[i].front()});
  return Table::ofSource(std::move(fields), std::move(source));
}

}  // namespace tw
