#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "views/diff.hpp"
#include "views/filter.hpp"

namespace tw {

struct ViewOrder {
  std::string column;
  std::optional<bool> descending = std::nullopt;

  void fields(Archive& archive);
};

/// A row passes the filters and the search if it does so in either table, so that a preview hides no row that it
/// changes.
struct ViewSettings {
  bool onlyChanged = false;
  std::vector<Filter> filters = {};
  std::string search = {};
  std::vector<ViewOrder> sort = {};
};

/// From `first` on, `count` items or as many as there are.
struct Reach {
  std::size_t first = 0;
  std::size_t count = 0;
};

/// Where a cell is missing, it has no text.
using CellText = std::optional<std::string>;

CellText cellText(const Column& column, Row row);

struct WindowRow {
  RowId id = 0;
  std::optional<std::size_t> line = std::nullopt;
  std::optional<std::vector<RowId>> parents = std::nullopt;
  Change change = Change::same;
  std::vector<CellText> cells = {};
  std::map<std::string, CellText> old = {};  ///< By the index in `cells`.

  void fields(Archive& archive);
};

/// The rows of a diff that a grid shows, in its order. A plain table is the diff of itself with itself.
class View {
 public:
  View(Diff diff, const ViewSettings& settings);

  std::size_t rowCount() const { return shown_ ? shown_->size() : diff_.rowCount(); }
  const std::vector<DiffColumn>& columns() const { return diff_.columns(); }
  const std::string& formula() const { return formula_; }

  /// It costs only the cells that it returns.
  std::vector<WindowRow> window(Reach rows, Reach columns) const;

  /// The rows shown, but for the removed ones.
  Table toTable() const;

 private:
  Match row(Row place) const { return diff_.row(shown_ ? (*shown_)[place] : place); }
  void keep(FunctionRef<bool(Row)> passes);
  void keepEither(FunctionRef<std::vector<Row>(const Table&)> select);
  void filter(std::span<const Filter> filters);
  void sort(std::span<const ViewOrder> orders);
  WindowRow read(Match row, std::span<const DiffColumn> columns) const;

  Diff diff_;
  Rows shown_;
  std::string formula_;
};

}  // namespace tw
