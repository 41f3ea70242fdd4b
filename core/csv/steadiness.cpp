#include "csv/steadiness.hpp"

#include <algorithm>
#include <array>

#include "base/archive.hpp"
#include "csv/cursor.hpp"

namespace tw {
namespace {

constexpr auto noticeCode = "unsteady_column";

bool anyLabel(const Column& cells, FunctionRef<bool(std::string_view)> fits) {
  for (Row row = 0; row < cells.size(); ++row) {
    if (!cells.isMissing(row) && fits(cells.label(row))) return true;
  }
  return false;
}

/// Whether it makes a column text, whatever else is in that.
bool isWordOrCode(std::string_view text) {
  return kindOf(text) == CellKind::text || (text.size() > 1 && text[0] == '0' && isDigit(text[1]));
}

/// Notes the first value given, and says whether a later one is another.
template <class T>
bool changes(std::optional<T>& first, const std::optional<T>& now) {
  if (!first) first = now;
  return now && now != first;
}

}  // namespace

std::optional<Notice> Steadiness::add(const ColumnDraft& draft, std::size_t line) {
  const std::optional<std::string> change = changeAt(draft);
  if (!change) return std::nullopt;
  return Notice{
      .code = noticeCode,
      .message = say("Column {} {}. The later part starts on line {}.", inQuotes(draft.name()), *change, line),
      .column = draft.name(),
      .line = line};
}

std::optional<std::string> Steadiness::changeAt(const ColumnDraft& draft) {
  if (draft.cells()->type() == ColumnType::text) {
    addText(draft);
  } else if (auto change = addValues(draft)) {
    return change;
  }
  // Plain digits and ISO days are written alike as text, so a late "A7" among them changes nothing.
  if (type_ && wasText_ && (wasRespelled_ || !hasWords_)) {
    return say("is of the type {} in one part of the file, and text in another", nameOf(*type_));
  }
  if (keptNa_ && takesNaAsMissing_) return R"(has "NA" among two-letter codes in one part of the file, but not in all)";
  return std::nullopt;
}

std::optional<std::string> Steadiness::addValues(const ColumnDraft& draft) {
  const Column& cells = *draft.cells();
  wasRespelled_ |= !draft.isAsWritten();
  if (draft.isAsWritten() && cells.missingCount() == cells.size()) return std::nullopt;
  if (changes(type_, std::optional(cells.type()))) {
    return say("is of the type {} in one part of the file, and {} in another", nameOf(*type_), nameOf(cells.type()));
  }
  if (changes(used_.mark, draft.used().mark))
    return "has decimal points in one part of the file, and commas in another";
  if (changes(used_.order, draft.used().order)) {
    return "has the day first in one part of the file, and the month first in another";
  }
  return changeOfDateKind(dateKind_, cells);
}

void Steadiness::addText(const ColumnDraft& draft) {
  const Column& cells = *draft.cells();
  const std::optional<std::vector<std::string>> markers = draft.markers();
  const bool isEmpty = cells.missingCount() == cells.size();
  wasText_ |= !isEmpty;
  hasWords_ = hasWords_ || anyLabel(cells, [](std::string_view text) { return isWordOrCode(text); });
  if (draft.keepsNa()) {
    keptNa_ = keptNa_ || anyLabel(cells, [](std::string_view text) { return text == "NA"; });
  } else {
    takesNaAsMissing_ |= !isEmpty || markers.has_value();
  }
}

void requireSteady(const Table& batch, FunctionRef<bool(const std::string&)> matters) {
  const std::vector<Notice>& notices = batch.lineage().source().notices;
  for (const Notice& notice : notices) {
    if (notice.code != noticeCode || !matters(*notice.column)) continue;
    const auto stray = std::ranges::find_if(
        notices, [&](const Notice& other) { return other.code == "other_type" && other.column == notice.column; });
    fail(Fault::wrongType,
         "{} {}A stream cannot go back over the rows before that. Mend the file, set this column to text in the option "
         "types, or read the file whole.",
         notice.message, stray == notices.end() ? "" : stray->message + " ");
  }
}

std::optional<std::string> changeOfDateKind(std::optional<DateKind>& first, const Column& cells) {
  static constexpr std::array kinds{"days", "times", "times with a zone"};
  if (cells.type() != ColumnType::date || cells.missingCount() == cells.size()) return std::nullopt;
  const DateKind kind = cells.storage().dateKind;
  if (!changes(first, std::optional(kind))) return std::nullopt;
  return say("has {} in one part of the file, and {} in another", kinds[static_cast<std::size_t>(*first)],
             kinds[static_cast<std::size_t>(kind)]);
}

}  // namespace tw
