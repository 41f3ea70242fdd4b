#include "table/lineage.hpp"

#include <algorithm>

namespace tw {

std::optional<Row> Lineage::sourceRow(Row row) const {
  return id(row) < source_->rowCount ? std::optional(id(row)) : std::nullopt;
}

std::optional<Lineage::Parents> Lineage::parents(RowId id) const {
  if (id < source_->rowCount) return std::nullopt;
  return (*parents_)[id - source_->rowCount];
}

std::optional<std::size_t> Lineage::line(Row row) const {
  if (!sourceRow(row)) return std::nullopt;
  const auto after = std::ranges::upper_bound(source_->lines, id(row), {}, &Source::LineMark::row);
  if (after == source_->lines.begin()) return std::nullopt;
  const Source::LineMark mark = *std::prev(after);
  return mark.line + (id(row) - mark.row);
}

std::string Lineage::place(Row row) const {
  if (const auto number = line(row)) return say("line {}", *number);
  return say("row {}", source_->rowsBefore + sourceRow(row).value_or(row) + 1);
}

Lineage Lineage::take(const Rows& rows) const {
  Lineage taken = *this;
  taken.ids_ = compose(ids_, rows);
  return taken;
}

Lineage Lineage::withNotices(std::span<const Notice> notices) const {
  Source source = *source_;
  source.notices.insert(source.notices.end(), notices.begin(), notices.end());
  Lineage noted = *this;
  noted.source_ = std::make_shared<const Source>(std::move(source));
  return noted;
}

Lineage Lineage::withChildren(std::span<const Parents> parentRows) const {
  std::vector<RowId> ids = ids_ ? *ids_ : rowRange(0, rowCount());
  std::vector<Parents> parents = parents_ ? *parents_ : std::vector<Parents>{};
  for (const auto [first, second] : parentRows) {
    ids.push_back(source_->rowCount + parents.size());
    parents.push_back({id(first), id(second)});
  }
  Lineage grown = *this;
  grown.ids_ = shareRows(std::move(ids));
  grown.parents_ = std::make_shared<const std::vector<Parents>>(std::move(parents));
  return grown;
}

}  // namespace tw
