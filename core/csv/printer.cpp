#include "csv/printer.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

#include "base/digits.hpp"
#include "csv/padded.hpp"
#include "table/spelling.hpp"

namespace tw {
namespace {

/// What `Packed::read` makes of a missing spelling.
constexpr std::int32_t shortest = -1;
constexpr unsigned recentBits = 14;

char* roomFor(std::vector<char>& room, std::size_t size) {
  if (room.size() < size + longestSpelling) room.resize(size + longestSpelling);
  return room.data();
}

/// Calls `spell(out, index)`, which returns the end of what it wrote, for each cell.
template <class Spell>
void spellEach(std::span<Printed> cells, char* out, const Spell& spell) {
  for (std::size_t index = 0; index < cells.size(); ++index) {
    char* const end = spell(out, index);
    cells[index] = {out, static_cast<std::uint32_t>(end - out)};
    out = end;
  }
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

/// Spells a value only if its key is not among the recent ones. Small tables and columns that do not repeat go without.
class Recall {
 public:
  Recall(Workbench& bench, PrintRoom& room, std::size_t columnSize) : room_(room) {
    if (columnSize < 1U << recentBits || !room.repeats()) return;
    bench.recent.resize(1U << recentBits);
    recent_ = bench.recent.data();
  }

  template <class Spell>
  char* operator()(char* out, std::uint64_t key, const Spell& spell) const {
    if (recent_ == nullptr) return spell();
    ++room_.lookUps;
    Workbench::Recent& entry = recent_[(key * 0x9E37'79B9'7F4A'7C15) >> (64 - recentBits)];
    if (entry.key == key) {
      std::memcpy(out, entry.text.data(), entry.text.size());
      return out + entry.size;
    }
    ++room_.misses;
    char* const end = spell();
    entry.key = key;
    std::memcpy(entry.text.data(), out, entry.text.size());
    entry.size = end - out;
    return end;
  }

 private:
  Workbench::Recent* recent_ = nullptr;
  PrintRoom& room_;
};

bool holdsIntegers(const Packed& values) {
  return !std::holds_alternative<Packed::Repeated>(values.cells()) &&
         !std::holds_alternative<std::vector<double>>(values.cells());
}

/// Whether the cells are 0, 1 and other whole numbers of one byte, with no spellings.
bool holdsBytes(const Storage& storage) {
  return storage.type == ColumnType::number && storage.values.scale() == 0 && storage.detail.size() == 0 &&
         std::holds_alternative<std::vector<std::int8_t>>(storage.values.cells());
}

const std::array<std::array<char, 4>, 256 + 16>& byteSpellings() {
  static const auto spellings = [] {
    std::array<std::array<char, 4>, 256 + 16> all{};
    for (int value = -127; value <= 127; ++value) std::ranges::copy(std::to_string(value), all[value + 128].begin());
    return all;
  }();
  return spellings;
}

}  // namespace

ColumnPrinter::ColumnPrinter(Column column, const WriteOptions& options, Escaper escaper)
    : column_(std::move(column)), options_(options), escaper_(escaper) {
  constexpr std::size_t fewLabels = 1U << 16U;
  if (column_.type() == ColumnType::boolean) prepare(std::to_array<std::string_view>({"false", "true"}));
  if (column_.type() == ColumnType::text && column_.labels().size() <= std::min(fewLabels, column_.size() / 4)) {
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

std::size_t ColumnPrinter::usualSize() const {
  return column_.type() == ColumnType::text ? 1 + column_.labels().joined().size() / (column_.labels().size() + 1) : 8;
}

void ColumnPrinter::print(std::size_t begin, std::span<Printed> cells, PrintRoom& room, Workbench& bench) const {
  bench.integers.resize(cells.size());
  if (column_.type() == ColumnType::date) return printDates(begin, cells, room, bench);
  if (column_.type() != ColumnType::number) return printLabels(begin, cells, room, bench);
  printNumbers(begin, cells, room, bench);
  if (options_.decimal == DecimalMark::comma) applyDecimalComma(cells, room);
}

void ColumnPrinter::printLabels(std::size_t begin, std::span<Printed> cells, PrintRoom& room, Workbench& bench) const {
  const std::span<std::int32_t> codes = bench.integers;
  column_.readCodes(begin, codes);
  if (!prepared_.empty()) {
    std::ranges::transform(codes, cells.begin(), [all = &prepared_[0] + 1](std::int32_t code) { return all[code]; });
    return;
  }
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

void ColumnPrinter::printNumbers(std::size_t begin, std::span<Printed> cells, PrintRoom& room, Workbench& bench) const {
  const Storage& storage = column_.storage();
  const std::span<std::int32_t> integers = bench.integers;
  const bool isStored = holdsIntegers(storage.values);
  if (isStored) storage.values.read(column_.selection(), begin, integers, missingInteger<std::int32_t>);
  if (holdsBytes(storage)) {
    std::ranges::transform(integers, cells.begin(), [&spellings = byteSpellings()](std::int32_t value) {
      const char* const text = spellings[std::max(value, -128) + 128].data();
      return Printed{text, static_cast<std::uint32_t>(std::bit_width(wordAt(text) & 0xFFFF'FFFF) + 7) / 8};
    });
    return;
  }

  bench.spellings.assign(cells.size(), shortest);
  const std::span<std::int32_t> spellings = bench.spellings;
  if (storage.detail.size() > 0) storage.detail.read(column_.selection(), begin, spellings);
  std::size_t size = cells.size() * sizeof(Workbench::Recent::text);
  for (std::size_t index = 0; storage.labels && index < cells.size(); ++index) {
    if (spellings[index] < shortest) size += (*storage.labels)[-2 - spellings[index]].size();
  }
  const Recall recall(bench, room, isStored ? 0 : column_.size());
  const auto spell = [&](char* out, double value, std::int32_t spelling) {
    if (isMissing(value)) return out;
    if (spelling == shortest)
      return recall(out, std::bit_cast<std::uint64_t>(value), [&] { return spellShortest(out, value); });
    if (spelling >= 0) return spellFixed(out, value, spelling);
    return copyLabel(out, *storage.labels, (*storage.labels)[-2 - spelling]);
  };

  if (!isStored) {
    bench.doubles.resize(cells.size());
    column_.read(begin, bench.doubles);
    spellEach(cells, roomFor(room.text, size),
              [&](char* out, std::size_t index) { return spell(out, bench.doubles[index], spellings[index]); });
    return;
  }
  const int scale = storage.values.scale();
  spellEach(cells, roomFor(room.text, size), [&](char* out, std::size_t index) {
    const std::int32_t stored = integers[index];
    const std::int32_t spelling = spellings[index];
    if (stored == missingInteger<std::int32_t>) return out;
    const bool quick = scale <= 6 && std::abs(stored) < 100'000'000 && spelling >= shortest && spelling <= scale;
    return quick ? spellStored(out, stored, scale, spelling) : spell(out, stored / powersOfTen[scale], spelling);
  });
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
  const Recall recall(bench, room, kind == DateKind::day ? column_.size() : 0);
  const std::int64_t unit = kind == DateKind::day ? microsPerDay : microsPerSecond;
  spellEach(cells, roomFor(room.text, cells.size() * longestSpelling), [&](char* out, std::size_t index) {
    if (isMissing(units[index])) return out;
    // The bits of a NaN, so that no number has the same key.
    const std::uint64_t key = std::bit_cast<std::uint64_t>(missing) | static_cast<std::uint32_t>(whole(units[index]));
    return recall(out, key, [&] {
      return spellMoment(
          out, {whole(units[index]) * unit + whole(micros[index]), static_cast<int>(whole(offsets[index]))}, kind);
    });
  });
}

}  // namespace tw
