#include "csv/typing.hpp"

#include <map>
#include <set>

#include "base/archive.hpp"
#include "base/parallel.hpp"
#include "csv/draft.hpp"

namespace tw {
namespace {

template <class T>
std::optional<T> onlyOne(const std::set<T>& values) {
  return values.size() == 1 ? std::optional(*values.begin()) : std::nullopt;
}

/// The mark and the order that the columns go by, where they agree.
Conventions agreed(std::span<const ColumnDraft> drafts, bool onlyProven) {
  std::set<DecimalMark> marks;
  std::set<DateOrder> orders;
  for (const ColumnDraft& draft : drafts) {
    if (onlyProven && draft.isAmbiguous()) continue;
    if (draft.used().mark) marks.insert(*draft.used().mark);
    if (draft.used().order) orders.insert(*draft.used().order);
  }
  return {onlyOne(marks), onlyOne(orders)};
}

void recordConventions(std::span<const ColumnDraft> drafts, const ReadOptions& options, ReadOptions& record) {
  const Conventions common = agreed(drafts, false);
  record.decimal = {.all = options.decimal.all ? options.decimal.all : common.mark};
  record.dateOrder = {.all = options.dateOrder.all ? options.dateOrder.all : common.order};
  for (const ColumnDraft& draft : drafts) {
    const std::string& name = draft.name();
    const auto [mark, order] = draft.used();
    if (mark && !record.decimal.all) record.decimal.named[name] = *mark;
    if (order && !record.dateOrder.all) record.dateOrder.named[name] = *order;
    const bool chosen = mark ? options.decimal.named.contains(name) : options.dateOrder.named.contains(name);
    if (draft.isAmbiguous() && !chosen) record.ambiguous.push_back(name);
  }
}

void recordCells(std::span<const ColumnDraft> drafts, const ReadOptions& options, ReadOptions& record) {
  record.types = {.all = options.types.all};
  record.missing = {.all = options.missing.all};
  for (const ColumnDraft& draft : drafts) {
    const Column& cells = *draft.cells();
    const bool shown =
        cells.type() != ColumnType::text || cells.missingCount() < cells.size() || options.types.of(draft.name());
    if (!record.types.all && shown) record.types.named[draft.name()] = cells.type();
    if (record.missing.all || (record.types.all == ColumnType::text && options.missing.named.empty())) continue;
    if (auto markers = draft.markers()) record.missing.named[draft.name()] = std::move(*markers);
  }
}

void tellRemarks(std::span<const ColumnDraft> drafts, const Body& body, std::vector<Notice>& notices) {
  constexpr std::size_t listed = 100;
  std::map<std::string, std::pair<std::size_t, std::size_t>> countAndLast;
  for (const ColumnDraft& draft : drafts) {
    for (const Remark& remark : draft.remarks()) {
      auto& [count, last] = countAndLast[remark.code];
      if (++count > listed) continue;
      last = notices.size();
      const std::size_t line = body.lineOf(remark.row);
      notices.push_back({remark.code, say("Line {}: {}", line, remark.message), draft.name(), line});
    }
  }
  for (const auto& [code, tally] : countAndLast) {
    if (tally.first > listed)
      notices[tally.second].message += say(" The like goes for {}.", counted(tally.first - listed, "later column"));
  }
}

}  // namespace

std::vector<Field> typeColumns(Body& body, const std::vector<std::string>& names, const ReadOptions& options,
                               ReadOptions& record, std::vector<Notice>& notices, std::span<Steadiness> steadiness) {
  std::vector<ColumnDraft> drafts;
  drafts.reserve(names.size());
  for (std::size_t column = 0; column < names.size(); ++column)
    drafts.emplace_back(names[column], std::move(body.columns[column]), options);
  const std::size_t grain = 1 + rowsPerPiece / (body.rows.rowCount + 16);
  parallelForWithProgress(drafts.size(), grain, [&](std::size_t begin, std::size_t end) {
    for (ColumnDraft& draft : std::span(drafts).subspan(begin, end - begin)) draft.judge();
  });
  for (const ColumnDraft& draft : drafts) {
    if (draft.cells()) continue;
    fail(Fault::wrongType,
         "Column {} is to be of the type {}, but it has {} on line {}. Mend the cell, name it in the option missing, "
         "or read the column as text and use columns.cast.",
         inQuotes(draft.name()), nameOf(*options.types.of(draft.name())), inQuotes(draft.misfit().first),
         body.lineOf(draft.misfit().second));
  }
  const Conventions proven = agreed(drafts, true);
  parallelFor(drafts.size(), grain, [&](std::size_t begin, std::size_t end) {
    for (ColumnDraft& draft : std::span(drafts).subspan(begin, end - begin))
      draft.settle(proven, record.delimiter == ";");
  });

  recordConventions(drafts, options, record);
  recordCells(drafts, options, record);
  tellRemarks(drafts, body, notices);
  for (std::size_t column = 0; column < steadiness.size() && body.rows.rowCount > 0; ++column) {
    if (auto notice = steadiness[column].add(drafts[column], body.lineOf(0))) notices.push_back(std::move(*notice));
  }
  std::vector<Field> fields;
  fields.reserve(drafts.size());
  for (const ColumnDraft& draft : drafts) fields.push_back({.name = draft.name(), .cells = *draft.cells()});
  return fields;
}

}  // namespace tw
