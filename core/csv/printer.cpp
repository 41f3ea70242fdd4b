#include "csv/printer.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <utility>

#include "base/digits.hpp"
#include "csv/padded.hpp"
#include "table/spelling.hpp"

namespace tw {
namespace {

/// What `Packed::read` makes of a missing spelling.
constexpr std::int32_t shortest = -1;
/// No number or day is longer, but for one that keeps its own text.
constexpr std::size_t longestNumber = 26;
constexpr std::size_t mostByteColumns = 32;

/// Whether so many different cells are worth printing once each, beforehand.
bool areFew(std::size_t count, const Column& column) {
  return count <= std::min<std::size_t>(1U << 16U, column.size() / 4);
}

char* roomFor(std::vector<char>& room, std::size_t size) {
  if (room.size() < size + longestSpelling) room.resize(size + longestSpelling);
  return room.data();
}

/// The text from `out` to `end`, where `out` then moves to.
Printed advance(char*& out, char* end) {
  const char* const text = std::exchange(out, end);
  return {text, static_cast<std::uint32_t>(end - text)};
}

/// Calls `spell(out, index)`, which returns the end of what it wrote, for each cell.
template <class Spell>
void spellEach(std::span<Printed> cells, char* out, const Spell& spell) {
  for (std::size_t index = 0; index < cells.size(); ++index) cells[index] = advance(out, spell(out, index));
}

/// A stored integer of up to eight digits, over 10 to the `scale`, which is at most 6; without a branch.
inline char* spellStored(char* out, std::int32_t stored, int scale, int decimals) {
  *out = '-';
  out += stored < 0 ? 1 : 0;
  const std::uint64_t digits = digitBytes(std::abs(stored));
  const int skipped = std::min(std::countr_zero(digits) / 8, 7 - scale);
  const std::uint64_t whole = (digits | zeroCharacters) >> (8 * skipped);
  const std::uint64_t fraction = ((digits | zeroCharacters) >> (8 * (7 - scale)) & ~0xFFULL) | '.';
  std::memcpy(out, &whole, sizeof whole);
  out += 8 - scale - skipped;
  std::memcpy(out, &fraction, sizeof fraction);
  if (decimals == shortest) decimals = std::max(0, scale - std::countl_zero(digits) / 8);
  return out + decimals + (decimals > 0 ? 1 : 0);
}

/// A number that is not missing, by its spelling in `storage`.
char* spellNumber(char* out, double value, std::int32_t spelling, const Storage& storage) {
  if (spelling == shortest) return spellShortest(out, value);
  if (spelling >= 0) return spellFixed(out, value, spelling);
  return copyLabel(out, *storage.labels, (*storage.labels)[-2 - spelling]);
}

bool holdsIntegers(const Packed& values) {
  return !std::holds_alternative<Packed::Repeated>(values.cells()) &&
         !std::holds_alternative<std::vector<double>>(values.cells());
}

/// Whether the cells are 0, 1 and other whole numbers of one byte, with no spellings.
bool holdsBytes(const Storage& storage) {
  return storage.type == ColumnType::number && storage.values.scale() == 0 && storage.detail.size() == 0 &&
         std::holds_alternative<std::vector<std::int8_t>>(storage.values.cells());
}

/// The text of each byte's number, and none for a missing one.
struct ByteSpelling {
  std::array<char, 4> text;
  std::uint32_t size;
};

constexpr auto byteSpellings = [] {
  std::array<ByteSpelling, 256> all{};
  for (int value = -127; value <= 127; ++value) {
    auto& [text, size] = all[static_cast<std::uint8_t>(value)];
    const int magnitude = value < 0 ? -value : value;
    if (value < 0) text[size++] = '-';
    for (const int unit : {100, 10, 1}) {
      if (magnitude >= unit || unit == 1) text[size++] = static_cast<char>('0' + magnitude / unit % 10);
    }
  }
  return all;
}();

}  // namespace

ColumnPrinter::ColumnPrinter(Column column, const WriteOptions& options, Escaper escaper)
    : column_(std::move(column)), options_(options), escaper_(escaper) {
  if (holdsBytes(column_.storage())) byteColumns_.push_back(column_);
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
  // A missing day reads as 1 January 1970, which at worst adds some days that are not needed.
  std::int32_t first = std::numeric_limits<std::int32_t>::max();
  std::int32_t last = std::numeric_limits<std::int32_t>::min();
  std::array<std::int32_t, 1024> buffer;
  for (std::size_t begin = 0; begin < column_.size(); begin += buffer.size()) {
    const std::span days(buffer.data(), std::min(buffer.size(), column_.size() - begin));
    column_.storage().values.read(column_.selection(), begin, days, 0);
    for (const std::int32_t day : days) {
      first = std::min(first, day);
      last = std::max(last, day);
    }
  }
  if (first > last || !areFew(last - first + 1, column_)) return;
  firstCode_ = first;
  prepared_.resize(last - first + 2);
  spellEach(prepared_, roomFor(preparedText_, prepared_.size() * longestNumber), [&](char* out, std::int32_t index) {
    return index == 0 ? out : spellMoment(out, {(firstCode_ + index - 1) * microsPerDay}, DateKind::day);
  });
}

bool ColumnPrinter::absorb(const Column& next) {
  const bool fits = !byteColumns_.empty() && byteColumns_.size() < mostByteColumns && holdsBytes(next.storage()) &&
                    next.selection() == column_.selection();
  if (fits) byteColumns_.push_back(next);
  return fits;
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

void ColumnPrinter::printBytes(std::size_t begin, std::span<Printed> cells, PrintRoom& room) const {
  std::array<const std::int8_t*, mostByteColumns> storages;
  const std::span columns(storages.data(), byteColumns_.size());
  std::ranges::transform(byteColumns_, columns.begin(), [](const Column& column) {
    return std::get<std::vector<std::int8_t>>(column.storage().values.cells()).data();
  });
  const Row* const rows = column_.selection() ? column_.selection()->data() : nullptr;
  char* const start = roomFor(room.text, cells.size() * columns.size() * (sizeof(ByteSpelling::text) + 1));
  spellEach(cells, start, [&, delimiter = options_.delimiter](char* out, std::size_t index) {
    const Row row = rows ? rows[begin + index] : begin + index;
#pragma clang loop unroll_count(4)
    for (const std::int8_t* const column : columns) {
      const ByteSpelling spelling = byteSpellings[static_cast<std::uint8_t>(column[row])];
      std::memcpy(out, spelling.text.data(), spelling.text.size());
      out += spelling.size;
      *out++ = delimiter;
    }
    return out - 1;
  });
}

void ColumnPrinter::printNumbers(std::size_t begin, std::span<Printed> cells, PrintRoom& room, Workbench& bench) const {
  const Storage& storage = column_.storage();
  bench.spellings.assign(cells.size(), shortest);
  const std::span<std::int32_t> spellings = bench.spellings;
  if (storage.detail.size() > 0) storage.detail.read(column_.selection(), begin, spellings);
  std::size_t size = cells.size() * (Recall::room + longestNumber);
  for (std::size_t index = 0; storage.labels && index < cells.size(); ++index) {
    if (spellings[index] < shortest) size += (*storage.labels)[-2 - spellings[index]].size();
  }
  char* const start = roomFor(room.text, size);
  if (!holdsIntegers(storage.values)) return printDoubles(begin, cells, start, room, bench);

  const std::span<std::int32_t> integers = bench.integers;
  storage.values.read(column_.selection(), begin, integers, missingInteger<std::int32_t>);
  const int scale = storage.values.scale();
  spellEach(cells, start, [&](char* out, std::size_t index) {
    const std::int32_t stored = integers[index];
    const std::int32_t spelling = spellings[index];
    if (stored == missingInteger<std::int32_t>) return out;
    const bool quick = scale <= 6 && std::abs(stored) < 100'000'000 && spelling >= shortest && spelling <= scale;
    return quick ? spellStored(out, stored, scale, spelling)
                 : spellNumber(out, stored / powersOfTen[scale], spelling, storage);
  });
}

/// `bench` has the cells' spellings.
void ColumnPrinter::printDoubles(std::size_t begin, std::span<Printed> cells, char* out, PrintRoom& room,
                                 Workbench& bench) const {
  bench.doubles.resize(cells.size());
  const std::span<double> values = bench.doubles;
  const std::span<const std::int32_t> spellings = bench.spellings;
  column_.read(begin, values);
  bench.recall.start(cells.size(), column_.size(), room.record);
  for (std::size_t index = 0; index < cells.size(); ++index) {
    const double value = values[index];
    if (isMissing(value)) {
      cells[index] = {out, 0};
    } else if (spellings[index] == shortest) {
      cells[index] = bench.recall.find(out, value, index);
      out += Recall::room;
    } else {
      cells[index] = advance(out, spellNumber(out, value, spellings[index], column_.storage()));
    }
  }
  const std::span<const Row> misses = bench.recall.misses();
  bench.decimals.resize(cells.size());
  const std::span<Decimal> decimals = bench.decimals;
  for (const Row index : misses) decimals[index] = shortestDecimal(values[index]);
  for (const Row index : misses) cells[index] = advance(out, spellShortest(out, values[index], decimals[index]));
  bench.recall.finish(values, cells, room.record);
}

void ColumnPrinter::applyDecimalComma(std::span<Printed> cells, PrintRoom& room) const {
  std::size_t size = 0;
  for (const Printed cell : cells) size += cell.size + 2;
  std::vector<char> respelt;
  spellEach(cells, roomFor(respelt, size), [&](char* out, std::size_t index) {
    const std::string_view text(cells[index].text, cells[index].size);
    const bool quoted = options_.delimiter == ',' && text.find('.') != std::string_view::npos;
    if (quoted) *out++ = '"';
    out = std::ranges::replace_copy(text, out, '.', ',').out;
    if (quoted) *out++ = '"';
    return out;
  });
  room.text = std::move(respelt);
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
