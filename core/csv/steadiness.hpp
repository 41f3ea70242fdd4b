// A file that is read whole has each column judged from all of its rows. One that is read in batches cannot, so this
// watches for a batch that shows the earlier ones, or itself, to have been read otherwise than the whole would be.
#pragma once

#include <optional>
#include <string>

#include "csv/draft.hpp"
#include "table/table.hpp"

namespace tw {

/// What the batches so far have shown of one column.
class Steadiness {
 public:
  /// A notice where the batches, with this one, which starts on `line`, no longer agree.
  std::optional<Notice> add(const ColumnDraft& draft, std::size_t line);

 private:
  std::optional<std::string> changeAt(const ColumnDraft& draft);
  std::optional<std::string> addValues(const ColumnDraft& draft);
  void addText(const ColumnDraft& draft);

  std::optional<ColumnType> type_;  ///< Of the batches that were not text.
  std::optional<DateKind> dateKind_;
  Conventions used_;
  bool wasRespelled_ = false;
  bool wasText_ = false;
  bool hasWords_ = false;
  bool keptNa_ = false;
  bool takesNaAsMissing_ = false;
};

/// Fails where `batch` has such a notice for a column that `matters`. Whoever joins batches calls this.
void requireSteady(const Table& batch, FunctionRef<bool(const std::string&)> matters);

/// Notes the `first` kind of date that a column has. Where `cells` has another, says so: "has days in one part...".
std::optional<std::string> changeOfDateKind(std::optional<DateKind>& first, const Column& cells);

}  // namespace tw
