#include "csv/printer.hpp"

#include <algorithm>
#include <utility>

#include "csv/padded.hpp"
#include "table/spelling.hpp"
#include "table/stored_integers.hpp"

namespace tw {
namespace {

/// Whether so many different cells are worth printing once each, beforehand.
bool areFew(std::size_t count, const Column& column) {
  return count <= std::min<std::size_t>(1U << 16U, column.size() / 4);
}

}  // namespace

ColumnPrinter::ColumnPrinter(Column column, const WriteOptions& options, Escaper escaper)
    : column_(std::move(column)), options_(options), escaper_(escaper) {
  if (holdsBytes(column_)) byteColumns_.push_back(column_);
  if (column_.type() == ColumnType::date && column_.dateKind() == DateKind::day) prepareDays();
  if (column_.type() == ColumnType::boolean) prepare(std::to_array<std::string_view>({"false", "true"}));
  if (column_.type() == ColumnType::text && areFew(column_.labels().size(), column_)) {
    std::vector<std::string_view> texts;
    texts.reserve(column_.labels().size());
    for (std::size_t code = 0; code < column_.labels().size(); ++code) texts.push_back(column_.labels()[code]);
    prepare(texts);
  } else if (column_.type() == ColumnType::text && column_.labels().size() <= 2 * column_.size()) {
    hasSeparators_ = escaper_.mayHaveSeparators(column_.labels().joined());
  }
}

void ColumnPrinter::prepare(std::span<const std::string_view> texts) {
  std::size_t size = 0;
  for (const std::string_view text : texts) size += Escaper::roomFor(text);
  prepared_.resize(texts.size() + 1);
  spellEach(prepared_, roomFor(preparedText_, size), [&](char* out, std::size_t index) {
    return index == 0 ? out : escaper_.writeUnpadded(out, texts[index - 1]);
  });
}

void ColumnPrinter::prepareDays() {
  const std::optional<StoredIntegers> days = StoredIntegers::of(column_);
  if (!days) return;
  const auto [first, last] = days->range();
  if (first > last || !areFew(last - first + 1, column_)) return;
  firstCode_ = first;
  prepared_.resize(last - first + 2);
  spellEach(prepared_, roomFor(preparedText_, prepared_.size() * longestNumber), [&](char* out, std::int32_t index) {
    return index == 0 ? out : spellMoment(out, {(firstCode_ + index - 1) * microsPerDay}, DateKind::day);
  });
}

std::size_t ColumnPrinter::usualSize() const {
  if (!byteColumns_.empty()) return 3 * byteColumns_.size();
  return column_.type() == ColumnType::text ? 1 + column_.labels().joined().size() / (column_.labels().size() + 1) : 8;
}

void ColumnPrinter::print(std::size_t begin, std::span<Printed> cells, PrintRoom& room, Workbench& bench) const {
  if (!byteColumns_.empty()) return printBytes(begin, cells, room);
  bench.integers.resize(cells.size());
  if (!prepared_.empty()) return printPrepared(begin, cells, bench);
  if (column_.type() == ColumnType::date) return printDates(begin, cells, room, bench);
  if (column_.type() != ColumnType::number) return printLabels(begin, cells, room, bench);
  printNumbers(begin, cells, room, bench);
  if (options_.decimal == DecimalMark::comma) applyDecimalComma(cells, room);
}

void ColumnPrinter::printPrepared(std::size_t begin, std::span<Printed> cells, Workbench& bench) const {
  const std::int32_t gap = firstCode_ - 1;
  column_.storage().values.read(column_.selection(), begin, bench.integers, gap);
  std::ranges::transform(bench.integers, cells.begin(),
                         [gap, all = prepared_.data()](std::int32_t code) { return all[code - gap]; });
}

void ColumnPrinter::printLabels(std::size_t begin, std::span<Printed> cells, PrintRoom& room, Workbench& bench) const {
  const std::span<std::int32_t> codes = bench.integers;
  column_.readCodes(begin, codes);
  const Labels& labels = column_.labels();
  const auto labelAt = [&](std::size_t index) { return codes[index] < 0 ? std::string_view() : labels[codes[index]]; };
  std::size_t size = 0;
  for (std::size_t index = 0; index < cells.size(); ++index) size += Escaper::roomFor(labelAt(index));
  char* out = roomFor(room.text, size);
  for (std::size_t index = 0; index < cells.size(); ++index) {
    std::string_view text = labelAt(index);
    if (text.empty()) {
      text = {out, out};
    } else if (const bool padded = isPadded(labels, text); !padded || hasSeparators_ || !Escaper::hasPlainEnds(text)) {
      text = {out, padded ? escaper_.write(out, text) : escaper_.writeUnpadded(out, text)};
      out += text.size();
    }
    cells[index] = {text.data(), static_cast<std::uint32_t>(text.size())};
  }
}

void ColumnPrinter::printDates(std::size_t begin, std::span<Printed> cells, PrintRoom& room, Workbench& bench) const {
  const DateKind kind = column_.dateKind();
  const Storage& storage = column_.storage();
  const auto readPart = [&](const Packed& plane, std::size_t part) {
    const std::span<double> values = std::span(bench.doubles).subspan(part * cells.size(), cells.size());
    plane.size() == 0 ? void(std::ranges::fill(values, 0)) : plane.read(column_.selection(), begin, values);
    return values;
  };
  bench.doubles.resize(3 * cells.size());
  const std::span<double> units = readPart(storage.values, 0);
  const std::span<double> micros = readPart(storage.detail, 1);
  const std::span<double> offsets = readPart(storage.offsets, 2);
  const auto whole = [](double value) { return isMissing(value) ? 0 : static_cast<std::int64_t>(value); };
  const std::int64_t unit = kind == DateKind::day ? microsPerDay : microsPerSecond;
  spellEach(cells, roomFor(room.text, cells.size() * longestSpelling), [&](char* out, std::size_t index) {
    if (isMissing(units[index])) return out;
    const Moment moment{whole(units[index]) * unit + whole(micros[index]), static_cast<int>(whole(offsets[index]))};
    return spellMoment(out, moment, kind);
  });
}

}  // namespace tw
