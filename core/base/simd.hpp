// The one place that names SIMD. Vectors are 128 bits wide everywhere, as in wasm, so that native and wasm builds
// add in the same order.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <xsimd/xsimd.hpp>

namespace tw::simd {

template <class T>
using Vector = xsimd::make_sized_batch_t<T, 16 / sizeof(T)>;

using Bytes = Vector<std::uint8_t>;
using Shorts = Vector<std::int16_t>;
using Ints = Vector<std::int32_t>;
using Floats = Vector<float>;
using Doubles = Vector<double>;

template <class T>
Vector<T> load(const T* from) {
  return Vector<T>::load_unaligned(from);
}

template <class T>
void store(T* to, Vector<T> values) {
  values.store_unaligned(to);
}

using xsimd::abs;
using xsimd::all;
using xsimd::any;
using xsimd::bitwise_cast;
using xsimd::isnan;
using xsimd::max;
using xsimd::min;
using xsimd::nearbyint;
using xsimd::reduce_add;
using xsimd::reduce_max;
using xsimd::reduce_min;
using xsimd::select;
using xsimd::sqrt;
using xsimd::to_float;

/// The sum of the products of each two neighbouring lanes.
inline Ints pairedProducts(Shorts left, Shorts right) {
#ifdef __wasm_simd128__
  return wasm_i32x4_dot_i16x8(left, right);
#else
  const Ints a = bitwise_cast<std::int32_t>(left);
  const Ints b = bitwise_cast<std::int32_t>(right);
  return ((a << 16) >> 16) * ((b << 16) >> 16) + (a >> 16) * (b >> 16);
#endif
}

/// The lanes of `first` and then of `second`, each of which fits 16 bits.
inline Shorts narrowed(Ints first, Ints second) {
#ifdef __wasm_simd128__
  return wasm_i16x8_narrow_i32x4(first, second);
#else
  std::array<std::int16_t, Shorts::size> lanes;
  first.store_unaligned(lanes.data());
  second.store_unaligned(lanes.data() + Ints::size);
  return load(lanes.data());
#endif
}

/// 64 bytes of text, searched at once.
class TextBlock {
 public:
  static constexpr std::size_t size = 64;

  explicit TextBlock(const char* text) {
    for (std::size_t i = 0; i < 4; ++i) parts_[i] = load(reinterpret_cast<const std::uint8_t*>(text) + 16 * i);
  }

  /// A bit for each byte of which `test`, a comparison of `Bytes`, holds.
  template <class Test>
  std::uint64_t where(const Test& test) const {
    std::uint64_t bits = 0;
    for (std::size_t i = 0; i < 4; ++i) bits |= test(parts_[i]).mask() << (16 * i);
    return bits;
  }

  std::uint64_t find(char byte) const {
    return where([byte](Bytes part) { return part == Bytes(static_cast<std::uint8_t>(byte)); });
  }

 private:
  std::array<Bytes, 4> parts_;
};

}  // namespace tw::simd
