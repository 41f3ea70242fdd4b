#include "csv/cells.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "csv/cursor.hpp"
#include "csv/markers.hpp"
#include "csv/padded.hpp"

namespace tw {
namespace {

using Word = std::uint64_t;
constexpr Word eachByte = 0x0101'0101'0101'0101;

/// A number that its digits and its count of decimals spell exactly: "-12.50", but not "+1", "007", ".5" or "-0".
struct Plain {
  std::uint32_t digits = 0;
  std::uint32_t decimals = 0;
  bool valid = false;
};

/// One to eight characters at once, without a branch.
inline Plain shortDecimal(const char* text, std::size_t size, char mark) {
  Word word = (wordAt(text) ^ (eachByte * '0')) << (64 - 8 * size);
  const Word marks = (((word + eachByte * 0x76) | word) >> 7U) & eachByte;
  word ^= marks * static_cast<Word>(mark ^ '0');
  const std::uint32_t decimals = (std::countl_zero(marks) / 8) % 8;
  const bool valid = ((word & (marks * 0xFF)) | (marks & (marks - 1)) | (marks >> 56U)) == 0;
  const Word whole = marks - std::min<Word>(marks, 1);
  word = (word & ~whole) | (word & whole) << 8U;
  // Neighbouring digits, then pairs, then fours are joined by one multiplication each.
  word = (word * (10 << 8U | 1)) >> 8U & 0x00FF'00FF'00FF'00FF;
  word = (word * (100 << 16U | 1)) >> 16U & 0x0000'FFFF'0000'FFFF;
  return {static_cast<std::uint32_t>((word * (10'000ULL << 32U | 1)) >> 32U), decimals, valid};
}

/// Nine to sixteen characters, as two such words.
inline Plain longDecimal(const char* text, std::size_t size, char mark) {
  if (size > 11) return {};
  const std::size_t split = text[size - 9] == mark ? size - 7 : size - 8;
  const bool markLeads = text[size - 8] == mark;
  const Plain high = shortDecimal(text, split, mark);
  const Plain low = shortDecimal(text + split, size - split, mark);
  const bool lowHasMark = low.decimals > 0 || markLeads;
  const std::size_t lowDigits = size - split - (lowHasMark ? 1 : 0);
  const Word digits = Word{high.digits} * (lowDigits == 8 ? 100'000'000 : 10'000'000) + low.digits;
  const auto decimals = static_cast<std::uint32_t>(high.decimals > 0 ? high.decimals + lowDigits : low.decimals);
  return {static_cast<std::uint32_t>(digits), decimals,
          high.valid && low.valid && !(high.decimals > 0 && lowHasMark) &&
              digits <= std::numeric_limits<std::int32_t>::max()};
}

inline Plain plainDecimal(std::string_view cell, char mark) {
  const std::uint32_t negative = cell[0] == '-' ? 1 : 0;
  const char* const text = cell.data() + negative;
  const std::size_t size = cell.size() - negative;
  if (size == 0) return {};
  Plain plain = size <= 8 ? shortDecimal(text, size, mark) : longDecimal(text, size, mark);
  const std::size_t wholeDigits = size - plain.decimals - std::min<std::uint32_t>(plain.decimals, 1);
  // The bitwise operators leave one branch, which is predicted, in place of several that are not.
  const int odd = int{text[0] == mark} | (int{text[0] == '0'} & int{wholeDigits > 1}) |
                  (int{plain.digits == 0} & static_cast<int>(negative));
  plain.valid &= odd == 0;
  plain.digits = (plain.digits ^ (0 - negative)) + negative;
  return plain;
}

/// Gives cells their codes. It knows the commonest ones again by their bytes in the file, and appends the rest.
class Labeller {
 public:
  Labeller(std::size_t textSize, char quote)
      : bytes_(std::make_unique_for_overwrite<char[]>(textSize + loadablePadding)), quote_(quote) {}

  void start(CellRules rules) {
    for (const Key& key : keys_) slots_[key.slot] = 0;
    keys_.clear();
    offsets_.assign(1, 0);
    unescaped_.reset();
    rules_ = rules;
  }

  std::int32_t codeOf(std::string_view cell, Row row) {
    const std::size_t size = cell.size();
    if (size == 0) return Strip::empty;
    const Word head = wordAt(cell.data()) << (64 - 8 * std::min<std::size_t>(size, 8));
    const Word tail = wordAt(cell.data() + size - std::min<std::size_t>(size, 8)) & (0 - Word{size > 8});
    std::size_t slot =
        ((head ^ std::rotl(tail, 29) ^ size) * 0x9E37'79B9'7F4A'7C15 + (head >> 32U) * 0xC2B2'AE3D'27D4'EB4F) >>
        (64 - slotBits);
    for (int probes = 0; slots_[slot] != 0; slot = (slot + 1) % slots_.size()) {
      const Key& key = keys_[slots_[slot] - 1];
      const Word difference = (key.head ^ head) | (key.tail ^ tail) | (key.cell.size() ^ size);
      if (difference == 0 && (size <= 16 || key.cell == cell)) return key.code;
      if (++probes == 4) return append(cell, row);
    }
    const std::int32_t code = append(cell, row);
    if (keys_.size() < slots_.size() / 4) {
      keys_.push_back({head, tail, cell, code, static_cast<std::uint16_t>(slot)});
      slots_[slot] = keys_.size();
    }
    return code;
  }

  std::int32_t append(std::string_view cell, Row row) {
    char* const begin = &bytes_[offsets_.back()];
    char* end = isQuoted(cell) ? unquote(cell, begin) : copyPlain(cell, begin);
    if (end == begin) return Strip::empty;
    if (*begin == '\'' && rules_.unescapeFormulas && needsFormulaEscape({begin, end})) {
      end = std::copy(begin + 1, end, begin);
      unescaped_ = unescaped_.value_or(row);
    }
    offsets_.push_back(end - bytes_.get());
    return static_cast<std::int32_t>(count() - 1);
  }

  bool isQuoted(std::string_view cell) const { return quote_ != 0 && *cell.data() == quote_; }
  std::size_t count() const { return offsets_.size() - 1; }

  void finish(Strip& strip) const {
    if (count() == 0) return;
    strip.labels = std::make_shared<const Labels>(std::string(bytes_.get(), offsets_.back()), offsets_, false);
    strip.decimalsSeen |= 1U << Strip::label;
    strip.firstUnescaped = unescaped_;
  }

 private:
  static constexpr unsigned slotBits = 12;

  struct Key {
    Word head;
    Word tail;
    std::string_view cell;
    std::int32_t code;
    std::uint16_t slot;
  };

  char* copyPlain(std::string_view cell, char* out) const {
    if (rules_.trim) cell = withoutPadding(cell);
    return copyPadded(out, cell.data(), cell.size());
  }

  char* unquote(std::string_view cell, char* out) const {
    constexpr std::size_t stride = simd::Bytes::size;
    const char* const close = &cell.back();
    for (const char* at = cell.data() + 1;;) {
      copyPadded(out, at, stride);
      const std::size_t run =
          std::countr_zero((bytesAt(at) == simd::Bytes(static_cast<std::uint8_t>(quote_))).mask() | 1U << stride);
      at += run;
      out += run;
      if (at >= close) return out;
      if (run == stride) continue;
      at += 2;
      ++out;
    }
  }

  std::unique_ptr<char[]> bytes_;
  std::vector<std::uint32_t> offsets_;
  std::array<std::uint16_t, 1U << slotBits> slots_{};  ///< An index in `keys_`, from 1.
  std::vector<Key> keys_;
  std::optional<Row> unescaped_;
  char quote_;
  CellRules rules_;
};

/// The cells of one column of a grid.
struct Cells {
  const char* text;
  const std::uint32_t* bounds;
  std::span<const std::uint32_t> rows;

  std::string_view operator[](Row row) const {
    const std::uint32_t* const bound = bounds + rows[row];
    const std::uint32_t begin = bound[0] + 1;
    return {text + begin, bound[1] - begin};
  }
};

std::string_view bare(std::string_view cell, const Labeller& labeller, CellRules rules) {
  if (labeller.isQuoted(cell)) return cell.substr(1, cell.size() - 2);
  return rules.trim ? withoutPadding(cell) : cell;
}

/// The mark under which most of the first cells are plain numbers, if there is one.
std::optional<DecimalMark> likelyMark(Cells cells, const Labeller& labeller, CellRules rules) {
  constexpr int enough = 12;
  int seen = 0;
  int points = 0;
  int commas = 0;
  for (Row row = 0; row < cells.rows.size() && seen < enough; ++row) {
    const std::string_view text = bare(cells[row], labeller, rules);
    if (text.empty()) continue;
    ++seen;
    points += plainDecimal(text, '.').valid ? 1 : 0;
    commas += plainDecimal(text, ',').valid ? 1 : 0;
  }
  if (std::max(points, commas) * 3 <= seen) return std::nullopt;
  return commas > points ? DecimalMark::comma : DecimalMark::point;
}

void parseNumbers(Cells cells, Labeller& labeller, CellRules rules, Strip& strip) {
  const char mark = characterOf(strip.mark);
  strip.decimals.resize(strip.size());
  std::int32_t* const values = strip.values.data();
  std::uint8_t* const decimals = strip.decimals.data();
  unsigned seen = 0;
  for (Row row = 0; row < cells.rows.size(); ++row) {
    const std::string_view cell = cells[row];
    // Quotes and padding sort before signs and digits.
    const std::string_view text = *cell.data() <= '\'' ? bare(cell, labeller, rules) : cell;
    if (const Plain plain = text.empty() ? Plain{} : plainDecimal(text, mark); plain.valid) {
      values[row] = static_cast<std::int32_t>(plain.digits);
      decimals[row] = plain.decimals;
      seen |= 1U << plain.decimals;
    } else {
      values[row] = labeller.codeOf(cell, row);
      decimals[row] = values[row] == Strip::empty ? 0 : Strip::label;
    }
  }
  strip.decimalsSeen = seen;
}

void parseLabels(Cells cells, Labeller& labeller, Strip& strip) {
  constexpr Row trial = 256;
  const Row count = strip.size();
  std::int32_t* const values = strip.values.data();
  Row row = 0;
  for (; row < count && (row != trial || labeller.count() < trial * 7 / 8); ++row)
    values[row] = labeller.codeOf(cells[row], row);
  for (; row < count; ++row) values[row] = labeller.append(cells[row], row);
}

}  // namespace

std::vector<Strip> parseCells(const Grid& grid, char quote, std::span<const CellRules> rules) {
  std::vector<Strip> strips(rules.size());
  Labeller labeller(grid.textSize, quote);
  for (std::size_t column = 0; column < strips.size() && grid.rows.rowCount > 0; ++column) {
    const Cells cells{grid.text, &grid.bounds[column], grid.firstBounds};
    Strip& strip = strips[column];
    strip.values.resize(grid.rows.rowCount);
    labeller.start(rules[column]);
    if (const auto mark = rules[column].onlyLabels ? std::nullopt : likelyMark(cells, labeller, rules[column])) {
      strip.mark = *mark;
      parseNumbers(cells, labeller, rules[column], strip);
    } else {
      parseLabels(cells, labeller, strip);
    }
    labeller.finish(strip);
    if (std::popcount(strip.decimalsSeen) <= 1) strip.decimals = std::vector<std::uint8_t>();
  }
  return strips;
}

}  // namespace tw
