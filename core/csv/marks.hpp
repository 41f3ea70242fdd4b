// Finds separators 64 bytes at a time, with the quote masks of Langdale and Lemire, "Parsing Gigabytes of JSON per
// Second" (2019).
#pragma once

#include <cstddef>
#include <cstdint>

#include "base/simd.hpp"
#include "csv/record.hpp"

namespace tw {

/// Goes through a text from the start of a row, a stretch at a time.
class MarkFinder {
 public:
  static constexpr std::size_t stride = simd::TextBlock::size;

  /// Lists that `find` adds to. Each has room for an entry for each byte, and for `stride` more.
  struct Marks {
    std::uint32_t* bounds;  ///< The offsets of the delimiters and line ends outside quotes.
    std::uint32_t boundCount;
    std::uint32_t* rowEnds;  ///< The indices in `bounds` of the line ends that follow no other.
    std::uint32_t rowEndCount = 0;
  };

  explicit MarkFinder(Dialect dialect);

  /// Takes whole strides from `begin` until it has passed `end`. It stops at a fault, and then returns false: a quote
  /// that neither opens nor closes a cell, or a backslash that may escape.
  bool find(const char* text, std::uint32_t begin, std::uint32_t end, Marks& marks);

  /// Whether there has been a line end inside quotes.
  bool hasQuotedBreaks() const { return quotedBreaks_ != 0; }

 private:
  using Bits = std::uint64_t;

  /// Sets `inside` for the bytes in quotes, and returns the faults.
  Bits followQuotes(Bits quotes, Bits edges, Bits& inside);

  // V8 would build constant vectors anew in each round of the loop.
  simd::Bytes lineFeed_;
  simd::Bytes carriageReturn_;
  simd::Bytes delimiter_;
  simd::Bytes quote_;
  Dialect dialect_;

  // What the last byte before this stride was.
  Bits inside_ = 0;
  Bits afterEdge_ = 1;
  Bits afterClose_ = 0;
  Bits afterLineEnd_ = 0;

  Bits quotedBreaks_ = 0;
  std::uint32_t usualBounds_ = 8;  ///< So many are written for each stride, since a loop of one length is predicted.
};

}  // namespace tw
