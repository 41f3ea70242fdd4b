#include "csv/assemble.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

#include "csv/cursor.hpp"
#include "csv/padded.hpp"

namespace tw {
namespace {

std::size_t cellCount(Strips strips) {
  std::size_t count = 0;
  for (const Strip& strip : strips) count += strip.size();
  return count;
}

/// Fills `values` with what each label means, or `absent`. False at a misfit.
template <class Value>
bool readLabels(const Strip& strip, LabelReader<Value> read, const Value& absent, std::span<Value> values) {
  for (std::size_t code = 0; code < values.size(); ++code) {
    const Meaning meaning = read((*strip.labels)[code], values[code]);
    if (meaning == Meaning::misfit) return false;
    if (meaning == Meaning::missing) values[code] = absent;
  }
  return true;
}

/// Appends what `meanings` has for each cell's code, and `absent` for an empty cell. Uses `meanings` up.
template <class Value>
void appendDecoded(const Strip& strip, std::vector<Value>& meanings, Value absent, std::vector<Value>& out) {
  const auto last = static_cast<std::uint32_t>(meanings.size());
  meanings.push_back(absent);
  out.resize(out.size() + strip.size());
  std::ranges::transform(strip.values, out.end() - strip.size(),
                         [&](std::uint32_t code) { return meanings[std::min(code, last)]; });
  meanings.clear();
}

class NumberAssembly {
 public:
  NumberAssembly(Strips strips, DecimalMark mark) : strips_(strips), mark_(mark), size_(cellCount(strips)) {}

  bool interpret(LabelReader<WrittenNumber> read) {
    for (const Strip& strip : strips_) {
      std::vector<WrittenNumber>& numbers = labelled_.emplace_back(strip.labelCount());
      if (!readLabels<WrittenNumber>(strip, read, {.value = missing, .decimals = 0}, numbers)) return false;
      decimalsSeen_ |= strip.decimalsSeen & ~(1U << Strip::label);
      for (std::size_t code = 0; code < numbers.size(); ++code) {
        if (numbers[code].decimals == WrittenNumber::unusual) {
          ++unusualCount_;
          unusualBytes_ += (*strip.labels)[code].size();
        } else if (!isMissing(numbers[code].value)) {
          decimalsSeen_ |= 1U << numbers[code].decimals;
        }
      }
    }
    return true;
  }

  Column finish() const {
    const int scale = std::max(0, static_cast<int>(std::bit_width(decimalsSeen_)) - 1);
    Storage storage{.values = unusualCount_ == 0 && scale <= mostIntegerScale ? integers(scale) : doubles()};
    if (unusualCount_ > 0) {
      keepTexts(storage);
    } else if (std::popcount(decimalsSeen_) > 1) {
      storage.detail = Packed(spellings<std::int8_t>([](const WrittenNumber&, auto&&...) { return 0; }));
    } else if (scale > 0) {
      storage.detail = Packed::repeated(scale, size_);
    }
    return Column(std::move(storage));
  }

 private:
  static constexpr int mostIntegerScale = 9;

  /// A value for each cell: `plain(digits, decimals)`, or what `labelled` made of its label, or `absent`.
  template <class Value, class OfPlain, class OfLabel>
  std::vector<Value> mapCells(Value absent, const OfPlain& plain, const OfLabel& labelled) const {
    std::vector<Value> all(size_);
    Value* out = all.data();
    std::vector<Value> meanings;
    for (std::size_t index = 0; index < strips_.size(); ++index) {
      const Strip& strip = strips_[index];
      meanings.clear();
      for (const WrittenNumber& number : labelled_[index])
        meanings.push_back(labelled(number, *strip.labels, meanings.size()));
      const auto convert = [&](std::int32_t value, std::uint8_t decimals) -> Value {
        if (decimals == Strip::label) return value == Strip::empty ? absent : meanings[value];
        const Value converted = plain(value == Strip::empty ? 0 : value, decimals);
        return value == Strip::empty ? absent : converted;
      };
      if (strip.decimals.empty()) {
        const std::uint8_t decimals = strip.decimalsAt(0);
        out =
            std::ranges::transform(strip.values, out, [&](std::int32_t value) { return convert(value, decimals); }).out;
      } else {
        out = std::ranges::transform(strip.values, strip.decimals, out, convert).out;
      }
    }
    return all;
  }

  Packed integers(int scale) const {
    constexpr std::int32_t largest = std::numeric_limits<std::int32_t>::max();
    std::array<std::uint32_t, Strip::label> factors{};
    std::array<std::int32_t, Strip::label> limits{};
    for (int decimals = 0; decimals <= scale; ++decimals) {
      factors[decimals] = static_cast<std::uint32_t>(powersOfTen[scale - decimals]);
      limits[decimals] = static_cast<std::int32_t>(largest / factors[decimals]);
    }
    std::int32_t excess = 0;
    const auto plain = [&](std::int32_t digits, int decimals) {
      excess |= limits[decimals] - std::abs(digits);
      return static_cast<std::int32_t>(digits * factors[decimals]);
    };
    const auto labelled = [&](const WrittenNumber& number, auto&&...) {
      const double digits = std::nearbyint(number.value * powersOfTen[scale]);
      if (std::abs(digits) > largest) excess = -1;
      return std::abs(digits) <= largest ? static_cast<std::int32_t>(digits) : Strip::empty;
    };
    std::vector<std::int32_t> values = mapCells(Strip::empty, plain, labelled);
    if (excess >= 0) return Packed(std::move(values), scale);
    values = std::vector<std::int32_t>();
    return doubles();
  }

  Packed doubles() const {
    return Packed(mapCells(
        missing, [](std::int32_t digits, int decimals) { return digits / powersOfTen[decimals]; },
        [](const WrittenNumber& number, auto&&...) { return number.value; }));
  }

  template <class Integer, class Unusual>
  std::vector<Integer> spellings(const Unusual& unusual) const {
    return mapCells(
        Integer{0}, [](std::int32_t, int decimals) { return static_cast<Integer>(decimals); },
        [&](const WrittenNumber& number, const Labels& labels, std::size_t code) {
          return static_cast<Integer>(number.decimals == WrittenNumber::unusual ? unusual(number, labels, code)
                                                                                : number.decimals);
        });
  }

  void keepTexts(Storage& storage) const {
    std::string bytes(unusualBytes_ + simd::Bytes::size, '\0');
    std::vector<std::uint32_t> offsets{0};
    offsets.reserve(unusualCount_ + 1);
    storage.detail =
        Packed(spellings<std::int32_t>([&](const WrittenNumber& number, const Labels& labels, std::size_t code) {
          const std::string_view text = labels[code];
          const bool plain = mark_ == DecimalMark::point && !number.hasThousandsMarks && isDigit(text.back()) &&
                             (isDigit(text[0]) || text[0] == '-');
          char* const out = &bytes[offsets.back()];
          offsets.push_back(
              (plain ? copyLabel(out, labels, text) : out + plainSpelling(text, mark_).copy(out, text.size())) -
              bytes.data());
          return -static_cast<std::int32_t>(offsets.size());
        }));
    bytes.resize(offsets.back());
    storage.labels = std::make_shared<const Labels>(std::move(bytes), std::move(offsets), false);
  }

  Strips strips_;
  DecimalMark mark_;
  std::size_t size_;
  std::vector<std::vector<WrittenNumber>> labelled_;
  unsigned decimalsSeen_ = 0;
  std::size_t unusualCount_ = 0;
  std::size_t unusualBytes_ = 0;
};

/// A plane of a date column. It takes no room until some cell needs it.
template <class Value>
class Plane {
 public:
  explicit Plane(std::size_t size) : size_(size) {}

  template <class Part>
  void append(const Strip& strip, std::span<const WrittenDate> dates, std::size_t cellsBefore, Value absent,
              const Part& part) {
    meanings_.resize(dates.size());
    std::ranges::transform(dates, meanings_.begin(), part);
    if (cells_.empty() && absent == 0 && std::ranges::count(meanings_, 0) == std::ssize(meanings_)) return;
    cells_.reserve(size_);
    cells_.resize(cellsBefore);
    appendDecoded(strip, meanings_, absent, cells_);
  }

  void appendDays(const Strip& strip) {
    cells_.reserve(size_);
    cells_.resize(cells_.size() + strip.size());
    std::ranges::transform(strip.values, cells_.end() - strip.size(), [](std::int32_t days) {
      return days == Strip::empty ? missing : static_cast<double>(days) * secondsPerDay;
    });
  }

  std::vector<Value> take() {
    if (!cells_.empty()) cells_.resize(size_);
    return std::move(cells_);
  }

 private:
  std::size_t size_;
  std::vector<Value> cells_;
  std::vector<Value> meanings_;
};

/// The labels that repeat, once each; none where most stand only once, as with ids and free text.
std::optional<Column> codedTexts(Strips strips, FunctionRef<bool(std::string_view)> isMissing) {
  constexpr std::size_t trial = 32'768;
  Dictionary dictionary;
  std::vector<std::int32_t> codes;
  std::vector<std::int32_t> recoded;
  std::size_t seen = 0;
  for (const Strip& strip : strips) {
    if (seen > trial && dictionary.labels().size() > seen / 2) return std::nullopt;
    for (std::size_t code = 0; code < strip.labelCount(); ++code) {
      const std::string_view text = (*strip.labels)[code];
      recoded.push_back(isMissing(text) ? Strip::empty : dictionary.add(text));
    }
    seen += strip.labelCount();
    if (codes.empty()) codes.reserve(cellCount(strips));
    appendDecoded(strip, recoded, Strip::empty, codes);
  }
  return Column({.type = ColumnType::text,
                 .values = Packed(std::move(codes)),
                 .labels = std::make_shared<const Labels>(std::move(dictionary).finish())});
}

Column joinedTexts(Strips strips, FunctionRef<bool(std::string_view)> isMissing) {
  std::size_t byteCount = 0;
  std::size_t labelCount = 0;
  for (const Strip& strip : strips) {
    byteCount += strip.labels ? strip.labels->joined().size() : 0;
    labelCount += strip.labelCount();
  }
  std::string bytes;
  std::vector<std::uint32_t> offsets{0};
  std::vector<std::int32_t> codes;
  std::vector<std::int32_t> recoded;
  bytes.reserve(byteCount);
  offsets.reserve(labelCount + 1);
  codes.reserve(cellCount(strips));
  for (const Strip& strip : strips) {
    for (std::size_t code = 0; code < strip.labelCount(); ++code) {
      const std::string_view text = (*strip.labels)[code];
      recoded.push_back(isMissing(text) ? Strip::empty : static_cast<std::int32_t>(offsets.size() - 1));
      offsets.push_back(offsets.back() + text.size());
    }
    if (strip.labels) bytes += strip.labels->joined();
    appendDecoded(strip, recoded, Strip::empty, codes);
  }
  return Column({.type = ColumnType::text,
                 .values = Packed(std::move(codes)),
                 .labels = std::make_shared<const Labels>(std::move(bytes), std::move(offsets), false)});
}

}  // namespace

std::optional<Column> numberColumn(Strips strips, DecimalMark mark, LabelReader<WrittenNumber> read) {
  NumberAssembly assembly(strips, mark);
  return assembly.interpret(read) ? std::optional(assembly.finish()) : std::nullopt;
}

std::optional<Column> dateColumn(Strips strips, LabelReader<WrittenDate> read) {
  constexpr std::int64_t never = std::numeric_limits<std::int64_t>::min();
  const auto fractionOf = [](const WrittenDate& date) {
    if (date.kind == DateKind::day) return 0;
    return static_cast<std::int32_t>((date.moment.micros % microsPerSecond + microsPerSecond) % microsPerSecond);
  };
  const std::size_t size = cellCount(strips);
  Plane<double> seconds(size);
  Plane<std::int32_t> fractions(size);
  Plane<std::int16_t> offsets(size);
  DateKind kind = DateKind::day;
  std::vector<WrittenDate> dates;
  std::size_t done = 0;
  for (const Strip& strip : strips) {
    const std::size_t before = std::exchange(done, done + strip.size());
    if (strip.holdsDays) {
      seconds.appendDays(strip);
      continue;
    }
    dates.resize(strip.labelCount());
    if (!readLabels<WrittenDate>(strip, read, {.moment = {.micros = never}}, dates)) return std::nullopt;
    for (const WrittenDate& date : dates) kind = std::max(kind, date.kind);
    seconds.append(strip, dates, before, missing, [&](const WrittenDate& date) {
      // Whole seconds, counted in microseconds, are exact as doubles up to the year 20000.
      return date.moment.micros == never ? missing
                                         : static_cast<double>(date.moment.micros - fractionOf(date)) / microsPerSecond;
    });
    if (kind != DateKind::day) fractions.append(strip, dates, before, 0, fractionOf);
    if (kind == DateKind::instant)
      offsets.append(strip, dates, before, 0,
                     [](const WrittenDate& date) { return static_cast<std::int16_t>(date.moment.offsetMinutes); });
  }
  std::vector<double> values = seconds.take();
  if (kind == DateKind::day) {
    for (double& value : values) value /= secondsPerDay;
  }
  return Column({.type = ColumnType::date,
                 .values = Packed(std::move(values)),
                 .detail = Packed(fractions.take()),
                 .offsets = Packed(offsets.take()),
                 .dateKind = kind});
}

std::optional<Column> booleanColumn(Strips strips, LabelReader<bool> read) {
  constexpr std::int8_t absent = missingInteger<std::int8_t>;
  std::vector<std::int8_t> values;
  std::vector<std::int8_t> meanings;
  for (const Strip& strip : strips) {
    for (std::size_t code = 0; code < strip.labelCount(); ++code) {
      bool value = false;
      const Meaning meaning = read((*strip.labels)[code], value);
      if (meaning == Meaning::misfit) return std::nullopt;
      meanings.push_back(meaning == Meaning::missing ? absent : static_cast<std::int8_t>(value));
    }
    appendDecoded(strip, meanings, absent, values);
  }
  return Column::ofBooleans(std::move(values));
}

Column textColumn(Strips strips, FunctionRef<bool(std::string_view)> isMissing) {
  std::optional<Column> coded = codedTexts(strips, isMissing);
  return coded ? std::move(*coded) : joinedTexts(strips, isMissing);
}

}  // namespace tw
