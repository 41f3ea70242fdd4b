#include "csv/marks.hpp"

#include <algorithm>
#include <bit>

namespace tw {
namespace {

constexpr unsigned lastBit = MarkFinder::stride - 1;

/// Sets each bit to the parity of those up to it.
std::uint64_t runningParity(std::uint64_t bits) {
  for (unsigned shift = 1; shift <= lastBit; shift *= 2) bits ^= bits << shift;
  return bits;
}

/// The bits below the lowest that is set; all, where none is.
std::uint64_t belowFirst(std::uint64_t bits) { return ~bits & (bits - 1); }

simd::Bytes repeated(char byte) { return static_cast<std::uint8_t>(byte); }

}  // namespace

MarkFinder::MarkFinder(Dialect dialect)
    : lineFeed_(repeated('\n')),
      carriageReturn_(repeated('\r')),
      delimiter_(repeated(dialect.delimiter)),
      quote_(repeated(dialect.quote)),
      dialect_(dialect) {}

inline MarkFinder::Bits MarkFinder::followQuotes(Bits quotes, Bits edges, Bits& inside) {
  inside = inside_ ^ runningParity(quotes);
  const Bits closing = quotes & ~inside;
  const Bits faults = (quotes & inside & ~(edges << 1U | afterEdge_)) | ((closing << 1U | afterClose_) & ~edges);
  afterClose_ = closing >> lastBit;
  inside_ = 0 - (inside >> lastBit);
  return faults;
}

bool MarkFinder::find(const char* text, std::uint32_t begin, std::uint32_t end, Marks& marks) {
  Marks found = marks;
  Bits faults = 0;
  for (std::uint32_t base = begin; base < end && faults == 0; base += stride) {
    const simd::TextBlock block(text + base);
    Bits lineEnds = block.where([&](simd::Bytes bytes) { return (bytes == lineFeed_) | (bytes == carriageReturn_); });
    Bits bounds = block.where([&](simd::Bytes bytes) { return bytes == delimiter_; }) | lineEnds;
    const Bits quotes = dialect_.quote == 0 ? 0 : block.where([&](simd::Bytes bytes) { return bytes == quote_; });
    const Bits edges = bounds | quotes;
    if ((quotes | afterClose_ | inside_) != 0 || dialect_.backslashEscapes) {
      Bits inside = 0;
      faults = followQuotes(quotes, edges, inside) | (dialect_.backslashEscapes ? block.find('\\') : 0);
      quotedBreaks_ |= lineEnds & inside;
      bounds &= ~inside & belowFirst(faults);
      lineEnds &= bounds;
    }
    afterEdge_ = edges >> lastBit;

    // Past the last mark these loops write rubbish, which is not counted.
    Bits rowEnds = lineEnds & ~(lineEnds << 1U | afterLineEnd_);
    afterLineEnd_ = lineEnds >> lastBit;
    std::uint32_t* out = found.rowEnds + found.rowEndCount;
    found.rowEndCount += std::popcount(rowEnds);
    do {
      *out++ = found.boundCount + std::popcount(bounds & belowFirst(rowEnds));
    } while ((rowEnds &= rowEnds - 1) != 0);

    out = found.bounds + found.boundCount;
    const std::uint32_t count = std::popcount(bounds);
    found.boundCount += count;
    for (const std::uint32_t* const last = out + std::max(count, usualBounds_); out < last; out += 4) {
      for (int i = 0; i < 4; ++i, bounds &= bounds - 1) out[i] = base + std::countr_zero(bounds);
    }
  }
  const std::uint32_t mean = (found.boundCount - marks.boundCount) / (1 + (end - begin) / stride);
  usualBounds_ = std::min<std::uint32_t>(mean + 2, stride);
  marks = found;
  return faults == 0;
}

}  // namespace tw
