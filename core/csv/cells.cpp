#include "csv/cells.hpp"

#include <algorithm>
#include <bit>

#include "base/characters.hpp"
#include "csv/dates.hpp"
#include "csv/decimals.hpp"
#include "csv/labeller.hpp"
#include "table/packer.hpp"

namespace tw {
namespace {

/// What most of the first cells of a column of numbers look like.
struct Habit {
  DecimalMark mark = DecimalMark::point;
  std::uint8_t decimals = 0;
};

constexpr std::uint8_t mostShapedDecimals = 6;

std::optional<Habit> habitOf(Cells cells, const Labeller& labeller) {
  constexpr int enough = 8;
  Habit habit;
  int seen = 0;
  int plain = 0;
  for (Row row = 0; row < cells.size() && seen < enough; ++row) {
    const std::string_view text = labeller.bare(cells[row]);
    if (text.empty()) continue;
    ++seen;
    for (const DecimalMark mark : {DecimalMark::point, DecimalMark::comma}) {
      const std::optional<PlainDecimal> number = parsePlainDecimal(text, characterOf(mark));
      if (!number) continue;
      if (number->decimals > habit.decimals) habit = {mark, std::min(number->decimals, mostShapedDecimals)};
      ++plain;
      break;
    }
  }
  return plain * 3 > seen ? std::optional(habit) : std::nullopt;
}

/// Takes cells from `row` on while they are empty or of `shape`, and returns the first that is neither.
[[gnu::noinline]] Row takeShaped(Cells cells, Row row, const DecimalShape shape, std::int32_t* values) {
  for (; row < cells.size(); ++row) {
    const std::string_view cell = cells[row];
    std::int32_t digits = Strip::empty;
    if (!cell.empty() && !shape.parse(cell.data(), cell.size(), digits)) break;
    values[row] = digits;
  }
  return row;
}

void parseNumbers(Cells cells, Habit habit, Labeller& labeller, std::int32_t* values, Strip& strip) {
  const Row count = cells.size();
  const char mark = characterOf(strip.mark = habit.mark);
  const DecimalShape shape(habit.decimals, mark);
  strip.decimals.assign(count, habit.decimals);
  unsigned seen = 0;
  for (Row row = 0; (row = takeShaped(cells, row, shape, values)) < count; ++row) {
    const std::string_view text = labeller.bare(cells[row]);
    if (shape.parse(text.data(), text.size(), values[row])) continue;
    const std::optional<PlainDecimal> number = parsePlainDecimal(text, mark);
    values[row] = number ? number->digits : labeller.codeOf(cells[row], row);
    if (values[row] == Strip::empty) continue;
    strip.decimals[row] = number ? number->decimals : Strip::label;
    seen |= 1U << strip.decimals[row];
  }
  for (Row row = 0; row < count && (seen >> habit.decimals & 1U) == 0; ++row) {
    if (values[row] != Strip::empty && strip.decimals[row] == habit.decimals) seen |= 1U << habit.decimals;
  }
  strip.decimalsSeen = seen;
}

/// Parses "2021-04-03". It asks the calendar only about a month that it has not met, or a day past those that it has.
class DayParser {
 public:
  std::optional<std::int32_t> parse(std::string_view text) {
    if (text.size() != 10 || !isDigit(text[8]) || !isDigit(text[9])) return std::nullopt;
    const std::uint64_t word = wordAt(text.data());
    const int day = (text[8] - '0') * 10 + (text[9] - '0');
    Month& month = months_[(word * 0x9E37'79B9'7F4A'7C15) >> (64 - monthBits)];
    if (month.word != word || day == 0 || day > month.lastKnown) {
      const bool isIso = text[4] == '-' && text[7] == '-' && std::ranges::count_if(text, isDigit) == 8;
      const std::optional<WrittenDate> date = isIso ? parseDate(text) : std::nullopt;
      if (!date) return std::nullopt;
      month = {word, static_cast<std::int32_t>(date->moment.days()) - day, std::max(day, 28)};
    }
    return month.dayBefore + day;
  }

 private:
  static constexpr unsigned monthBits = 11;

  struct Month {
    std::uint64_t word = 0;
    std::int32_t dayBefore = 0;
    int lastKnown = 0;
  };

  std::array<Month, 1U << monthBits> months_{};
};

/// Takes the strip only if all of its cells are ISO days or empty.
bool parseDays(Cells cells, const Labeller& labeller, DayParser& parser, std::int32_t* values, Strip& strip) {
  bool found = false;
  for (Row row = 0; row < cells.size(); ++row) {
    const std::string_view cell = cells[row].size() == 10 ? cells[row] : labeller.bare(cells[row]);
    const std::optional<std::int32_t> days = cell.empty() ? Strip::empty : parser.parse(cell);
    if (!days) return false;
    values[row] = *days;
    found |= !cell.empty();
  }
  strip.holdsDays = found;
  return true;
}

/// Looks for repeats only as long as most cells are such.
void parseLabels(Cells cells, Labeller& labeller, std::int32_t* values) {
  const Row trial = std::min<Row>(256, cells.size());
  labeller.findAll(cells, 0, trial, values);
  const std::size_t present = trial - std::count(values, values + trial, Strip::empty);
  if (labeller.count() * 3 <= present * 2) {
    labeller.findAll(cells, trial, cells.size(), values);
  } else {
    labeller.appendAll(cells, trial, values);
  }
}

}  // namespace

std::vector<Strip> parseCells(const Grid& grid, char quote, std::span<const CellRules> rules) {
  std::vector<Strip> strips(rules.size());
  Labeller labeller(grid, quote);
  DayParser days;
  std::vector<std::int32_t> values(grid.rows.rowCount);
  for (std::size_t column = 0; column < strips.size() && grid.rows.rowCount > 0; ++column) {
    const Cells cells{grid.text, &grid.bounds[column], grid.firstBounds};
    Strip& strip = strips[column];
    labeller.start(rules[column]);
    if (const auto habit = rules[column].onlyLabels ? std::nullopt : habitOf(cells, labeller)) {
      parseNumbers(cells, *habit, labeller, values.data(), strip);
    } else if (rules[column].onlyLabels || !parseDays(cells, labeller, days, values.data(), strip)) {
      parseLabels(cells, labeller, values.data());
    }
    strip.values = pack(values);
    labeller.finish(strip);
    if (std::popcount(strip.decimalsSeen) <= 1) strip.decimals = std::vector<std::uint8_t>();
  }
  return strips;
}

}  // namespace tw
