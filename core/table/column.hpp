#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/function_ref.hpp"
#include "table/labels.hpp"
#include "table/moment.hpp"
#include "table/packed.hpp"
#include "table/row.hpp"

namespace tw {

class Archive;

enum class ColumnType : std::uint8_t { number, text, boolean, date };

constexpr auto namesOf(ColumnType) { return std::to_array<std::string_view>({"number", "text", "boolean", "date"}); }

/// The cells behind a column, as planes of equal length. A cell is missing where `values` is.
///
/// | type    | values                               | detail                          | offsets          |
/// | number  | the number                           | its spelling                    |                  |
/// | boolean | 0 or 1                               |                                 |                  |
/// | text    | a code in `labels`                   |                                 |                  |
/// | date    | days, or seconds as written, of 1970 | microseconds within that second | minutes from UTC |
///
/// A number's spelling is missing for the shortest digits, `n` for n decimals, and `-2 - code` for the text of that
/// code in `labels`. A plane that says nothing is left empty.
struct Storage {
  ColumnType type = ColumnType::number;
  Packed values = {};
  Packed detail = {};
  Packed offsets = {};
  std::shared_ptr<const Labels> labels = nullptr;
  DateKind dateKind = DateKind::day;
};

/// Immutable cells of one type. A copy or a selection of rows shares the cells.
class Column {
 public:
  Column();
  explicit Column(Storage storage);

  /// NaN is a missing cell; an infinity is refused.
  static Column ofNumbers(std::vector<double> values);
  static Column ofNumbers(Packed values);
  /// From 0 and 1, and `missingInteger<std::int8_t>`.
  static Column ofBooleans(std::vector<std::int8_t> values);
  /// From codes in `labels`, and -1 for a missing cell.
  static Column ofCodes(std::vector<std::int32_t> codes, std::shared_ptr<const Labels> labels);
  static Column ofTexts(std::span<const std::optional<std::string>> texts);
  static Column ofMoments(std::span<const std::optional<Moment>> moments, DateKind kind);
  static Column allMissing(ColumnType type, std::size_t size);

  ColumnType type() const { return storage_->type; }
  std::size_t size() const { return rows_ ? rows_->size() : storage_->values.size(); }
  std::size_t missingCount() const;

  // One cell at a time, for messages and small work. All but `isMissing`, `number` and `text` need a cell that is
  // there.
  bool isMissing(Row row) const { return tw::isMissing(storage_->values[stored(row)]); }
  /// A number; 0 or 1; a date's milliseconds since 1970 in UTC; a text's code. NaN where missing.
  double number(Row row) const;
  std::string_view label(Row row) const { return labels()[static_cast<std::size_t>(number(row))]; }
  Moment moment(Row row) const;
  /// A cell of any type as it is written to a file; empty where missing.
  std::string text(Row row) const;

  // In bulk, with the meaning of `number`.
  void read(std::size_t begin, std::span<double> out) const;
  std::vector<double> numbers() const;
  /// The numbers that are not missing, in order.
  std::vector<double> known() const;
  /// Calls `visit(first row, values)` on [begin, end), in stretches that stay in the cache.
  void scan(std::size_t begin, std::size_t end, FunctionRef<void(std::size_t, std::span<double>)> visit) const;
  /// A number column of what `change` makes of each stretch, in place. It runs in parallel.
  Column mapNumbers(FunctionRef<void(std::size_t, std::span<double>)> change) const;
  std::vector<Row> missingRows() const;

  /// A text column's labels. Some may be unused and, unless they are `distinct`, equal: see `categorize`.
  const Labels& labels() const { return *storage_->labels; }
  /// A text column's codes, with -1 where missing.
  void readCodes(std::size_t begin, std::span<std::int32_t> out) const { storage_->values.read(rows_, begin, out); }
  std::vector<std::int32_t> codes() const;

  DateKind dateKind() const { return storage_->dateKind; }

  /// The cells at `rows`, without copying them.
  Column take(const Rows& rows) const { return showing(compose(rows_, rows)); }
  Column take(std::vector<Row> rows) const { return take(shareRows(std::move(rows))); }

  const Storage& storage() const { return *storage_; }
  /// The rows of the storage that this column shows.
  const Rows& selection() const { return rows_; }
  /// The same storage, showing other rows of it.
  Column showing(Rows selection) const;

  /// Whether both are the same cells by construction, as is a column that a step left alone.
  bool shares(const Column& other) const { return storage_ == other.storage_ && rows_ == other.rows_; }

  /// Saves the cells that the column shows, and no others. Fitted steps keep values of any type as a Column.
  void fields(Archive& archive);

 private:
  Row stored(Row row) const { return rows_ ? (*rows_)[row] : row; }

  std::shared_ptr<const Storage> storage_;
  Rows rows_;
};

}  // namespace tw
