#include "table/column.hpp"

#include <algorithm>
#include <cmath>

#include "base/parallel.hpp"
#include "table/spelling.hpp"

namespace tw {
namespace {

constexpr std::size_t rowsPerStretch = 1024;

double at(const Packed& plane, Row row) { return plane.size() == 0 ? missing : plane[row]; }

int wholeAt(const Packed& plane, Row row) {
  const double value = at(plane, row);
  return isMissing(value) ? 0 : static_cast<int>(value);
}

}  // namespace

Column::Column() {
  static const auto none = std::make_shared<const Storage>();
  storage_ = none;
}

Column::Column(Storage storage) : storage_(std::make_shared<const Storage>(std::move(storage))) {}

Column Column::ofNumbers(std::vector<double> values) { return ofNumbers(Packed(std::move(values))); }

Column Column::ofNumbers(Packed values) { return Column({.type = ColumnType::number, .values = std::move(values)}); }

Column Column::ofBooleans(std::vector<std::int8_t> values) {
  return Column({.type = ColumnType::boolean, .values = Packed(std::move(values))});
}

Column Column::ofCodes(std::vector<std::int32_t> codes, std::shared_ptr<const Labels> labels) {
  for (std::int32_t& code : codes) code = code < 0 ? missingInteger<std::int32_t> : code;
  return Column({.type = ColumnType::text, .values = Packed(std::move(codes)), .labels = std::move(labels)});
}

Column Column::ofTexts(std::span<const std::optional<std::string>> texts) {
  Dictionary dictionary;
  std::vector<std::int32_t> codes(texts.size());
  std::ranges::transform(texts, codes.begin(), [&](const auto& text) { return text ? dictionary.add(*text) : -1; });
  return ofCodes(std::move(codes), std::make_shared<const Labels>(std::move(dictionary).finish()));
}

Column Column::ofMoments(std::span<const std::optional<Moment>> moments, DateKind kind) {
  const bool timed = kind != DateKind::day;
  std::vector<double> values(moments.size(), missing);
  std::vector<std::int32_t> micros(timed ? moments.size() : 0);
  std::vector<std::int16_t> offsets(kind == DateKind::instant ? moments.size() : 0);
  for (std::size_t row = 0; row < moments.size(); ++row) {
    if (!moments[row]) continue;
    const Moment moment = *moments[row];
    const std::int64_t fraction = (moment.micros % microsPerSecond + microsPerSecond) % microsPerSecond;
    const std::int64_t units = timed ? (moment.micros - fraction) / microsPerSecond : moment.days();
    values[row] = static_cast<double>(units);
    if (timed) micros[row] = static_cast<std::int32_t>(fraction);
    if (kind == DateKind::instant) offsets[row] = static_cast<std::int16_t>(moment.offsetMinutes);
  }
  return Column({.type = ColumnType::date,
                 .values = Packed(std::move(values)),
                 .detail = Packed(std::move(micros)),
                 .offsets = Packed(std::move(offsets)),
                 .dateKind = kind});
}

Column Column::allMissing(ColumnType type, std::size_t size) {
  return Column({.type = type,
                 .values = Packed::repeated(missing, size),
                 .labels = type == ColumnType::text ? std::make_shared<const Labels>() : nullptr});
}

std::size_t Column::missingCount() const {
  const Packed& values = storage_->values;
  if (!rows_ || values.missingCount() == 0) return values.missingCount();
  std::size_t count = 0;
  scan(0, size(), [&](std::size_t, std::span<double> cells) { count += std::ranges::count_if(cells, tw::isMissing); });
  return count;
}

double Column::number(Row row) const {
  const double value = storage_->values[stored(row)];
  if (type() != ColumnType::date || tw::isMissing(value)) return value;
  return static_cast<double>(moment(row).utcMicros()) / 1000;
}

Moment Column::moment(Row row) const {
  row = stored(row);
  const auto units = static_cast<std::int64_t>(storage_->values[row]);
  if (dateKind() == DateKind::day) return {.micros = units * microsPerDay};
  return {.micros = units * microsPerSecond + wholeAt(storage_->detail, row),
          .offsetMinutes = wholeAt(storage_->offsets, row)};
}

std::string Column::text(Row row) const {
  if (isMissing(row)) return {};
  if (type() == ColumnType::text) return std::string(label(row));
  if (type() == ColumnType::boolean) return number(row) != 0 ? "true" : "false";
  std::array<char, longestSpelling> buffer{};
  char* const out = buffer.data();
  if (type() == ColumnType::date) return {out, spellMoment(out, moment(row), dateKind())};
  const double spelling = at(storage_->detail, stored(row));
  if (spelling < 0) return std::string(labels()[static_cast<std::size_t>(-2 - spelling)]);
  if (spelling >= 0) return {out, spellFixed(out, number(row), static_cast<int>(spelling))};
  return {out, spellShortest(out, number(row))};
}

void Column::read(std::size_t begin, std::span<double> out) const {
  if (type() == ColumnType::date && dateKind() != DateKind::day) {
    for (std::size_t i = 0; i < out.size(); ++i) out[i] = number(begin + i);
    return;
  }
  storage_->values.read(rows_, begin, out);
  if (type() != ColumnType::date) return;
  for (double& days : out) days *= secondsPerDay * 1000;
}

void Column::scan(std::size_t begin, std::size_t end, FunctionRef<void(std::size_t, std::span<double>)> visit) const {
  std::array<double, rowsPerStretch> buffer;
  for (; begin < end; begin += rowsPerStretch) {
    const std::span stretch(buffer.data(), std::min(rowsPerStretch, end - begin));
    read(begin, stretch);
    visit(begin, stretch);
  }
}

namespace {

std::vector<double> changedNumbers(const Column& column, FunctionRef<void(std::size_t, std::span<double>)> change) {
  std::vector<double> values(column.size());
  parallelFor(values.size(), rowsPerPiece, [&](std::size_t begin, std::size_t end) {
    for (; begin < end; begin += rowsPerStretch) {
      const std::span stretch(values.data() + begin, std::min(rowsPerStretch, end - begin));
      column.read(begin, stretch);
      change(begin, stretch);
    }
  });
  return values;
}

}  // namespace

std::vector<double> Column::numbers() const {
  return changedNumbers(*this, [](std::size_t, std::span<double>) {});
}

Column Column::mapNumbers(FunctionRef<void(std::size_t, std::span<double>)> change) const {
  return ofNumbers(changedNumbers(*this, change));
}

std::vector<double> Column::known() const {
  std::vector<double> values = numbers();
  if (storage_->values.missingCount() == 0) return values;
  std::size_t count = 0;
  for (const double value : values) {
    values[count] = value;
    count += tw::isMissing(value) ? 0 : 1;
  }
  values.resize(count);
  return values;
}

std::vector<Row> Column::missingRows() const {
  std::vector<Row> rows;
  if (storage_->values.missingCount() == 0) return rows;
  scan(0, size(), [&](std::size_t first, std::span<double> cells) {
    std::array<Row, rowsPerStretch> found;
    std::size_t count = 0;
    for (std::size_t i = 0; i < cells.size(); ++i) {
      found[count] = first + i;
      count += tw::isMissing(cells[i]) ? 1 : 0;
    }
    rows.insert(rows.end(), found.begin(), found.begin() + count);
  });
  return rows;
}

std::vector<std::int32_t> Column::codes() const {
  std::vector<std::int32_t> all(size());
  readCodes(0, all);
  return all;
}

Column Column::showing(Rows selection) const {
  Column column = *this;
  column.rows_ = std::move(selection);
  return column;
}

}  // namespace tw
