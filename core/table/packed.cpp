#include "table/packed.hpp"

#include <algorithm>
#include <type_traits>

#include "base/error.hpp"
#include "base/simd.hpp"
#include "table/packer.hpp"

namespace tw {
namespace {

template <class Stored>
constexpr bool isRepeated = std::is_same_v<Stored, Packed::Repeated>;

template <class Narrow, class Wide>
std::vector<Narrow> narrowed(const std::vector<Wide>& wide) {
  std::vector<Narrow> narrow(wide.size());
  std::ranges::transform(wide, narrow.begin(), resized<Narrow, Wide>);
  return narrow;
}

/// Whether every value is an integer of 32 bits over `divisor`. Looks a stretch at a time, to give up early.
bool fitsIntegers(std::span<const double> values, double divisor) {
  constexpr std::size_t stretch = 256;
  for (std::size_t begin = 0; begin < values.size(); begin += stretch) {
    std::int64_t misfits = 0;
    for (const double value : values.subspan(begin, std::min(stretch, values.size() - begin))) {
      const double integer = std::nearbyint(value * divisor);
      misfits += static_cast<std::int64_t>(std::abs(integer / divisor - value) > 0);
      misfits += static_cast<std::int64_t>(std::abs(integer) > std::numeric_limits<std::int32_t>::max());
    }
    if (misfits > 0) return false;
  }
  return true;
}

template <class Stored, class Out, class Convert>
void gather(const Stored* cells, const Rows& rows, std::size_t begin, std::span<Out> out, Convert convert) {
  if (rows) {
    const Row* from = rows->data() + begin;
#pragma clang loop unroll_count(8)
    for (std::size_t i = 0; i < out.size(); ++i) out[i] = convert(cells[from[i]]);
  } else {
    for (std::size_t i = 0; i < out.size(); ++i) out[i] = convert(cells[begin + i]);
  }
}

template <class Integer>
double widen(Integer value) {
  return value == missingInteger<Integer> ? missing : value;
}

/// Turns stored integers into the numbers that they stand for.
void unscale(std::span<double> values, double gap, int scale) {
  const auto number = [&](simd::Doubles stored) {
    return simd::select(stored == gap, simd::Doubles(missing), scale == 0 ? stored : stored / powersOfTen[scale]);
  };
  for (std::size_t i = 0; i + 1 < values.size(); i += 2) simd::store(&values[i], number(simd::load(&values[i])));
  if (values.size() % 2 == 1) values.back() = number(values.back()).get(0);
}

}  // namespace

Packed::Packed(std::vector<double> values, int scale) : size_(values.size()) {
  const double divisor = powersOfTen[scale];
  if (fitsIntegers(values, divisor)) {
    std::vector<std::int32_t> integers(size_);
    std::ranges::transform(values, integers.begin(), [divisor](double value) {
      constexpr double gap = missingInteger<std::int32_t>;
      return static_cast<std::int32_t>(std::nearbyint(isMissing(value) ? gap : value * divisor));
    });
    scale_ = scale;
    adopt(std::move(integers));
    return;
  }
  std::int64_t gaps = 0;
  std::int64_t infinities = 0;
  for (const double value : values) {
    gaps += static_cast<std::int64_t>(isMissing(value));
    infinities += static_cast<std::int64_t>(std::isinf(value));
  }
  if (infinities > 0) fail(Fault::badData, "a result is too large for a number. Scale the values down first.");
  missingCount_ = gaps;
  cells_ = std::move(values);
}

Packed::Packed(std::vector<std::int32_t> integers, int scale) : scale_(scale) { adopt(std::move(integers)); }
Packed::Packed(std::vector<std::int16_t> integers, int scale) : scale_(scale) { adopt(std::move(integers)); }
Packed::Packed(std::vector<std::int8_t> integers, int scale) : scale_(scale) { adopt(std::move(integers)); }

template <class Integer>
void Packed::adopt(std::vector<Integer> integers) {
  size_ = integers.size();
  const Integer first = integers.empty() ? 0 : integers.front();
  IntegerSurvey survey;
  survey.add<Integer>(integers, first);
  missingCount_ = survey.gaps;
  if (!survey.varies) {
    cells_ = Repeated{widen(first) / powersOfTen[scale_]};
  } else if (sizeof(Integer) > 1 && survey.fits<std::int8_t>()) {
    cells_ = narrowed<std::int8_t>(integers);
  } else if (sizeof(Integer) > 2 && survey.fits<std::int16_t>()) {
    cells_ = narrowed<std::int16_t>(integers);
  } else {
    cells_ = std::move(integers);
  }
}

Packed Packed::repeated(double value, std::size_t size) {
  Packed packed;
  packed.cells_ = Repeated{value};
  packed.size_ = size;
  packed.missingCount_ = isMissing(value) ? size : 0;
  return packed;
}

std::size_t Packed::bytes() const {
  return std::visit(
      []<class Stored>(const Stored& cells) -> std::size_t {
        if constexpr (isRepeated<Stored>) {
          return 0;
        } else {
          return std::span(cells).size_bytes();
        }
      },
      cells_);
}

double Packed::operator[](std::size_t index) const {
  return std::visit(
      [&]<class Stored>(const Stored& cells) -> double {
        if constexpr (isRepeated<Stored>) {
          return cells.value;
        } else if constexpr (std::is_same_v<Stored, std::vector<double>>) {
          return cells[index];
        } else {
          return widen(cells[index]) / powersOfTen[scale_];
        }
      },
      cells_);
}

void Packed::read(const Rows& rows, std::size_t begin, std::span<double> out) const {
  std::visit(
      [&]<class Stored>(const Stored& cells) {
        if constexpr (isRepeated<Stored>) {
          std::ranges::fill(out, cells.value);
        } else if constexpr (std::is_same_v<Stored, std::vector<double>>) {
          gather(cells.data(), rows, begin, out, [](double value) { return value; });
        } else {
          gather(cells.data(), rows, begin, out, [](auto value) { return static_cast<double>(value); });
          if (missingCount_ > 0 || scale_ > 0) unscale(out, missingInteger<typename Stored::value_type>, scale_);
        }
      },
      cells_);
}

void Packed::read(const Rows& rows, std::size_t begin, std::span<std::int32_t> out, std::int32_t gap) const {
  const auto whole = [gap]<class Value>(Value value) {
    if constexpr (std::is_integral_v<Value>) {
      return value == missingInteger<Value> ? gap : static_cast<std::int32_t>(value);
    } else {
      return isMissing(value) ? gap : static_cast<std::int32_t>(value);
    }
  };
  std::visit(
      [&]<class Stored>(const Stored& cells) {
        if constexpr (isRepeated<Stored>) {
          std::ranges::fill(out, whole(cells.value));
        } else {
          gather(cells.data(), rows, begin, out, whole);
        }
      },
      cells_);
}

}  // namespace tw
