// A column on its way from strips to cells of one type.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "csv/assemble.hpp"
#include "csv/kinds.hpp"
#include "csv/options.hpp"

namespace tw {

/// The decimal mark and the date order, as far as something says what they are.
struct Conventions {
  std::optional<DecimalMark> mark = {};
  std::optional<DateOrder> order = {};
};

/// Something to tell of a column.
struct Remark {
  std::string code;
  std::string message;
  Row row = 0;
};

class ColumnDraft {
 public:
  ColumnDraft(std::string name, std::vector<Strip> strips, const ReadOptions& options);

  /// Decides from the column's own cells, as far as they go.
  void judge();
  /// Decides the rest by what the other columns prove.
  void settle(Conventions others, bool expectsCommas);

  const std::string& name() const { return name_; }
  /// None where a cell is not of the type that the options give.
  const std::optional<Column>& cells() const { return cells_; }
  /// That cell.
  const std::pair<std::string, Row>& misfit() const { return misfit_; }

  /// What its values depend on.
  Conventions used() const { return used_; }
  /// Whether the other mark or order would give other values.
  bool isAmbiguous() const { return ambiguous_; }
  /// The markers that make a reading come out the same; none where the usual ones do.
  std::optional<std::vector<std::string>> markers() const;
  /// Whether its cells, where they are not text, would be written just the same as text.
  bool isAsWritten() const { return asWritten_; }
  /// Whether "NA" is a label in it, where it is text.
  bool keepsNa() const;
  const std::vector<Remark>& remarks() const { return remarks_; }

 private:
  bool readAs(ColumnType type, bool certain);
  bool readNumbers(bool certain);
  bool readNumbers(DecimalMark mark, bool certain);
  bool readDates(bool certain);
  bool readDates(DateOrder order, bool certain);
  bool readBooleans(bool certain);
  void readText();
  void settleNumbers(std::optional<DecimalMark> others, bool expectsCommas);
  void settleDates(std::optional<DateOrder> others);

  bool takeAsMissing(std::string_view text, bool amongText);
  Meaning meaningOfOther(std::string_view text);
  CellKind firstKind() const;
  bool hasCountryCodes() const;
  Row firstRowOf(std::string_view text) const;
  void remarkOnInfinity();
  void remarkOnCells();

  std::string name_;
  std::vector<Strip> strips_;
  const ReadOptions& options_;
  std::optional<std::vector<std::string>> givenMarkers_;
  std::optional<std::vector<std::string>> textMarkers_;  ///< Where they are not the usual ones.
  std::optional<Column> cells_;
  Conventions used_;
  bool ambiguous_ = false;
  bool asWritten_ = false;
  bool certain_ = false;  ///< An option or a precedent gives the type.
  std::string example_;   ///< A cell that depends on the mark or the order.
  std::pair<std::string, Row> misfit_;
  std::vector<std::string> markersFound_;
  std::vector<Remark> remarks_;
};

}  // namespace tw
