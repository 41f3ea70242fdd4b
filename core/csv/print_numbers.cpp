// The part of `ColumnPrinter` that prints numbers.
#include <algorithm>
#include <bit>
#include <cstring>

#include "base/digits.hpp"
#include "csv/padded.hpp"
#include "csv/printer.hpp"
#include "table/stored_integers.hpp"

namespace tw {
namespace {

/// What `Packed::read` makes of a missing spelling.
constexpr std::int32_t shortest = -1;
constexpr std::size_t mostByteColumns = 32;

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

bool ColumnPrinter::holdsBytes(const Column& column) {
  const Storage& storage = column.storage();
  return storage.type == ColumnType::number && storage.values.scale() == 0 && storage.detail.size() == 0 &&
         std::holds_alternative<std::vector<std::int8_t>>(storage.values.cells());
}

bool ColumnPrinter::absorb(const Column& next) {
  const bool fits = !byteColumns_.empty() && byteColumns_.size() < mostByteColumns && holdsBytes(next) &&
                    next.selection() == column_.selection();
  if (fits) byteColumns_.push_back(next);
  return fits;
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
  if (!StoredIntegers::of(column_)) return printDoubles(begin, cells, start, room, bench);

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

}  // namespace tw
