// Short texts as machine words. Each function may touch up to 16 bytes past the end of its text.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <memory>
#include <string_view>

#include "base/simd.hpp"
#include "table/labels.hpp"

namespace tw {

/// Eight bytes, the first of them lowest.
inline std::uint64_t wordAt(const char* text) {
  std::uint64_t word = 0;
  std::memcpy(&word, text, sizeof word);
  return word;
}

inline simd::Bytes bytesAt(const char* text) { return simd::load(reinterpret_cast<const std::uint8_t*>(text)); }

inline auto equals(simd::Bytes bytes, char byte) { return bytes == simd::Bytes(static_cast<std::uint8_t>(byte)); }

/// A `memcpy` of a few bytes costs wasm a call into the host; this does not.
inline char* copyPadded(char* out, const char* text, std::size_t size) {
  std::size_t at = 0;
  do {
    simd::store(reinterpret_cast<std::uint8_t*>(out + at), bytesAt(text + at));
    at += simd::Bytes::size;
  } while (at < size);
  return out + size;
}

/// Whether `label`, which is one of `labels`, is far enough from their end for these functions.
inline bool isPadded(const Labels& labels, std::string_view label) {
  return std::to_address(labels.joined().end()) - std::to_address(label.end()) >= std::ptrdiff_t{simd::Bytes::size};
}

inline char* copyLabel(char* out, const Labels& labels, std::string_view label) {
  return isPadded(labels, label) ? copyPadded(out, label.data(), label.size()) : out + label.copy(out, label.size());
}

}  // namespace tw
