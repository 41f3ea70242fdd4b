// Short texts as machine words. Each function may touch up to 16 bytes past the end of its text.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>

#include "base/simd.hpp"

namespace tw {

/// Eight bytes, the first of them lowest.
inline std::uint64_t wordAt(const char* text) {
  std::uint64_t word = 0;
  std::memcpy(&word, text, sizeof word);
  return word;
}

inline simd::Bytes bytesAt(const char* text) { return simd::load(reinterpret_cast<const std::uint8_t*>(text)); }

/// A `memcpy` of a few bytes costs wasm a call into the host; this does not.
inline char* copyPadded(char* out, const char* text, std::size_t size) {
  std::size_t at = 0;
  do {
    simd::store(reinterpret_cast<std::uint8_t*>(out + at), bytesAt(text + at));
    at += simd::Bytes::size;
  } while (at < size);
  return out + size;
}

}  // namespace tw
