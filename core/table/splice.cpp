#include "table/splice.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "table/stored_integers.hpp"

namespace tw {
namespace {

/// Where the cells of a second column go in a first: at `rows`, or after its end.
struct Placement {
  std::optional<std::span<const Row>> rows;

  template <class Cell>
  std::vector<Cell> operator()(std::vector<Cell> cells, const std::vector<Cell>& others) const {
    if (!rows) {
      cells.reserve(cells.size() + others.size());
      cells.insert(cells.end(), others.begin(), others.end());
      return cells;
    }
    const std::size_t stride = others.size() == 1 ? 0 : 1;
    for (std::size_t i = 0; i < rows->size(); ++i) cells[(*rows)[i]] = others[i * stride];
    return cells;
  }
};

constexpr std::int32_t gap = StoredIntegers::gap;

/// The integers that `column` shows of one of its planes, which may be empty.
std::vector<std::int32_t> integersOf(const Column& column, const Packed& plane) {
  std::vector<std::int32_t> all(column.size(), gap);
  if (plane.size() > 0) plane.read(column.selection(), 0, all, gap);
  return all;
}

/// Labels for the cells of two columns: those of the first under their old codes, then any new ones of the second.
class JoinedLabels {
 public:
  JoinedLabels(const Column& first, const Column& second)
      : first_(first.storage().labels), second_(second.storage().labels) {}

  /// The new code of a label of the second column.
  std::int32_t recode(std::int32_t code) {
    if (!first_ || first_ == second_) return code;
    if (recoded_.empty()) start();
    if (recoded_[code] < 0) {
      const std::string_view label = (*second_)[code];
      recoded_[code] = first_->distinct() ? dictionary_.add(label) : appended_.append(label);
    }
    return recoded_[code];
  }

  std::shared_ptr<const Labels> finish() && {
    if (recoded_.empty()) return first_ ? first_ : second_;
    return std::make_shared<const Labels>(first_->distinct() ? std::move(dictionary_).finish() : std::move(appended_));
  }

 private:
  void start() {
    recoded_.assign(second_->size(), -1);
    if (!first_->distinct()) {
      appended_ = *first_;
      return;
    }
    for (std::size_t code = 0; code < first_->size(); ++code) dictionary_.add((*first_)[code]);
  }

  std::shared_ptr<const Labels> first_;
  std::shared_ptr<const Labels> second_;
  std::vector<std::int32_t> recoded_;
  Dictionary dictionary_;
  Labels appended_;
};

Column spliceTexts(const Column& first, const Column& second, const Placement& place) {
  JoinedLabels labels(first, second);
  std::vector<std::int32_t> codes = second.codes();
  for (std::int32_t& code : codes) code = code < 0 ? code : labels.recode(code);
  return Column::ofCodes(place(first.codes(), codes), std::move(labels).finish());
}

Packed spliceValues(const Column& first, const Column& second, const Placement& place) {
  const Packed& own = first.storage().values;
  const std::vector<double> others = second.numbers();
  const bool fit =
      StoredIntegers::of(first) && !std::holds_alternative<std::vector<double>>(Packed(others, own.scale()).cells());
  if (!fit) return Packed(place(first.numbers(), others), own.scale());
  std::vector<std::int32_t> integers(others.size());
  std::ranges::transform(others, integers.begin(), [unit = powersOfTen[own.scale()]](double value) {
    return isMissing(value) ? gap : static_cast<std::int32_t>(std::nearbyint(value * unit));
  });
  return Packed(place(integersOf(first, own), integers), own.scale());
}

Column spliceNumbers(const Column& first, const Column& second, const Placement& place) {
  Storage storage{.type = first.type(), .values = spliceValues(first, second, place)};
  if (first.storage().detail.size() > 0 || second.storage().detail.size() > 0) {
    JoinedLabels labels(first, second);
    std::vector<std::int32_t> others = integersOf(second, second.storage().detail);
    for (std::int32_t& spelling : others) {
      if (spelling != gap && spelling < -1) spelling = -2 - labels.recode(-2 - spelling);
    }
    storage.detail = Packed(place(integersOf(first, first.storage().detail), others));
    storage.labels = std::move(labels).finish();
  }
  return Column(std::move(storage));
}

std::vector<std::optional<Moment>> moments(const Column& column) {
  std::vector<std::optional<Moment>> all(column.size());
  for (Row row = 0; row < all.size(); ++row) {
    if (!column.isMissing(row)) all[row] = column.moment(row);
  }
  return all;
}

Column splice(const Column& first, const Column& second, const Placement& place) {
  if (first.type() != second.type()) fail(Fault::wrongType, "cells of different types cannot share a column.");
  if (first.type() == ColumnType::text) return spliceTexts(first, second, place);
  if (first.type() != ColumnType::date) return spliceNumbers(first, second, place);
  return Column::ofMoments(place(moments(first), moments(second)), std::max(first.dateKind(), second.dateKind()));
}

}  // namespace

Column concat(const Column& first, const Column& second) { return splice(first, second, {}); }

Column patch(const Column& column, std::span<const Row> rows, const Column& cells) {
  return rows.empty() ? column : splice(column, cells, {rows});
}

Column erase(const Column& column, std::span<const Row> rows) {
  return patch(column, rows, Column::allMissing(column.type(), 1));
}

Column detach(const Column& column) {
  if (column.type() == ColumnType::text) return concat(Column::allMissing(ColumnType::text, 0), column);
  if (column.type() == ColumnType::date) return Column::ofMoments(moments(column), column.dateKind());
  return Column({.type = column.type(), .values = Packed(column.numbers())});
}

}  // namespace tw
