#include <algorithm>
#include <bit>
#include <cmath>

#include "csv/cursor.hpp"
#include "csv/decoding.hpp"
#include "csv/padded.hpp"
#include "table/packer.hpp"

namespace tw {
namespace {

/// The texts of the numbers that no count of decimals spells, such as "1e5" and "-0.00".
class UnusualTexts {
 public:
  UnusualTexts(std::size_t count, std::size_t byteCount, DecimalMark mark)
      : bytes_(byteCount + simd::Bytes::size, '\0'), offsets_(count + 1), mark_(mark) {}

  /// Keeps one of `labels`, and returns the spelling that stands for it in a column.
  std::int32_t add(const Labels& labels, std::size_t code, const WrittenNumber& number) {
    const std::string_view text = labels[code];
    const bool plain = mark_ == DecimalMark::point && !number.hasThousandsMarks && isDigit(text.back()) &&
                       isDigit(text[text[0] == '-' ? 1 : 0]);
    char* const out = &bytes_[offsets_[count_]];
    const char* end = plain ? copyLabel(out, labels, text) : out + plainSpelling(text, mark_).copy(out, text.size());
    offsets_[++count_] = end - bytes_.data();
    return -1 - count_;
  }

  std::shared_ptr<const Labels> finish() && {
    bytes_.resize(offsets_.back());
    return std::make_shared<const Labels>(std::move(bytes_), std::move(offsets_), false);
  }

 private:
  std::string bytes_;
  std::vector<std::uint32_t> offsets_;
  std::int32_t count_ = 0;
  DecimalMark mark_;
};

/// Sets `out` for each of the strip's `values`: to `plain(digits, decimals)`, its label's meaning, or `absent`.
template <class Value, class OfPlain>
void mapStrip(const Strip& strip, std::span<const std::int32_t> values, Value absent, const OfPlain& plain,
              std::span<const Value> meanings, Value* out) {
  if (!strip.hasPlainNumbers()) {
    std::ranges::transform(values, out,
                           [=](std::int32_t code) { return code == Strip::empty ? absent : meanings[code]; });
    return;
  }
  // Labels are rare here. Taking them for numbers at first leaves the loops without a branch.
  const auto convert = [&](std::int32_t value, int decimals) -> Value {
    const Value converted = plain(value == Strip::empty ? 0 : value, decimals);
    return value == Strip::empty ? absent : converted;
  };
  const int fewest = std::countr_zero(strip.decimalsSeen);
  if (std::has_single_bit(strip.decimalsSeen & ~(1U << Strip::label))) {
    std::ranges::transform(values, out, [&](std::int32_t value) { return convert(value, fewest); });
  } else {
    std::ranges::transform(values, strip.decimals, out, convert);
  }
  if (meanings.empty()) return;
  const auto begin = strip.decimals.begin();
  for (auto at = begin; (at = std::find(at, strip.decimals.end(), Strip::label)) != strip.decimals.end(); ++at)
    out[at - begin] = meanings[values[at - begin]];
}

class NumberAssembly {
 public:
  NumberAssembly(Strips strips, DecimalMark mark) : strips_(strips), mark_(mark), size_(cellCount(strips)) {}

  bool interpret(LabelReader<WrittenNumber> read) {
    for (const Strip& strip : strips_) {
      std::vector<WrittenNumber>& numbers = labelled_.emplace_back(strip.labelCount());
      decimalsSeen_ |= strip.decimalsSeen & ~(1U << Strip::label);
      for (std::size_t code = 0; code < numbers.size(); ++code) {
        const std::string_view text = (*strip.labels)[code];
        const Meaning meaning = read(text, numbers[code]);
        if (meaning == Meaning::misfit) return false;
        if (meaning == Meaning::missing) {
          numbers[code] = {.value = missing, .decimals = 0};
        } else if (numbers[code].decimals == WrittenNumber::unusual) {
          ++unusualCount_;
          unusualBytes_ += text.size();
        } else {
          decimalsSeen_ |= 1U << numbers[code].decimals;
        }
      }
    }
    return true;
  }

  Column finish() const {
    const int scale = std::max(0, static_cast<int>(std::bit_width(decimalsSeen_)) - 1);
    std::optional<Packed> values = scale <= mostIntegerScale ? integers(scale) : std::nullopt;
    Storage storage{.values = values ? std::move(*values) : doubles()};
    if (unusualCount_ > 0 || std::popcount(decimalsSeen_) > 1) {
      addSpellings(storage);
    } else if (scale > 0) {
      storage.detail = Packed::repeated(scale, size_);
    }
    return Column(std::move(storage));
  }

 private:
  static constexpr int mostIntegerScale = 9;

  /// Hands `take` what `mapStrip` makes of each strip in turn, while it returns true. `labelled` gives the meanings.
  template <class Value, class OfPlain, class OfLabel, class Take>
  void mapCells(Value absent, const OfPlain& plain, const OfLabel& labelled, const Take& take) const {
    std::vector<std::int32_t> room;
    std::vector<Value> mapped;
    std::vector<Value> meanings;
    for (std::size_t index = 0; index < strips_.size(); ++index) {
      const Strip& strip = strips_[index];
      const std::span<const WrittenNumber> numbers = labelled_[index];
      meanings.resize(numbers.size());
      for (std::size_t code = 0; code < numbers.size(); ++code)
        meanings[code] = labelled(numbers[code], *strip.labels, code);
      const std::span<const std::int32_t> values = strip.read(room);
      mapped.resize(values.size());
      mapStrip<Value>(strip, values, absent, plain, meanings, mapped.data());
      if (!take(mapped)) return;
    }
  }

  /// None where some value is no integer of 32 bits over 10 to the `scale`.
  std::optional<Packed> integers(int scale) const {
    constexpr std::int32_t largest = std::numeric_limits<std::int32_t>::max();
    std::array<std::uint32_t, Strip::label + 1> factors{};
    std::array<std::int32_t, Strip::label + 1> limits{};
    limits[Strip::label] = largest;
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
      if (isMissing(number.value)) return Strip::empty;
      const double digits = std::nearbyint(number.value * powersOfTen[scale]);
      if (std::abs(digits) <= largest && digits / powersOfTen[scale] == number.value)
        return static_cast<std::int32_t>(digits);
      excess = -1;
      return Strip::empty;
    };
    Packer packer(size_);
    mapCells(Strip::empty, plain, labelled, [&](std::span<const std::int32_t> cells) {
      if (excess >= 0) packer.append(cells);
      return excess >= 0;
    });
    return excess >= 0 ? std::optional(std::move(packer).finish(scale)) : std::nullopt;
  }

  Packed doubles() const {
    std::vector<double> all;
    all.reserve(size_);
    mapCells(
        missing, [](std::int32_t digits, int decimals) { return digits / powersOfTen[decimals]; },
        [](const WrittenNumber& number, auto&&...) { return number.value; },
        [&](std::span<const double> cells) {
          all.insert(all.end(), cells.begin(), cells.end());
          return true;
        });
    return Packed(std::move(all));
  }

  void addSpellings(Storage& storage) const {
    UnusualTexts texts(unusualCount_, unusualBytes_, mark_);
    Packer spellings(size_);
    mapCells(
        0, [](std::int32_t, int decimals) { return decimals; },
        [&](const WrittenNumber& number, const Labels& labels, std::size_t code) {
          return number.decimals == WrittenNumber::unusual ? texts.add(labels, code, number) : number.decimals;
        },
        [&](std::span<const std::int32_t> cells) {
          spellings.append(cells);
          return true;
        });
    storage.detail = std::move(spellings).finish();
    if (unusualCount_ > 0) storage.labels = std::move(texts).finish();
  }

  Strips strips_;
  DecimalMark mark_;
  std::size_t size_;
  std::vector<std::vector<WrittenNumber>> labelled_;
  unsigned decimalsSeen_ = 0;
  std::size_t unusualCount_ = 0;
  std::size_t unusualBytes_ = 0;
};

}  // namespace

std::optional<Column> numberColumn(Strips strips, DecimalMark mark, LabelReader<WrittenNumber> read) {
  NumberAssembly assembly(strips, mark);
  return assembly.interpret(read) ? std::optional(assembly.finish()) : std::nullopt;
}

}  // namespace tw
