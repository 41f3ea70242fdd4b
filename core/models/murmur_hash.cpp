#include "models/murmur_hash.hpp"

#include <bit>

namespace tw {
namespace {

/// Up to four bytes, the first lowest, with their bits mixed.
std::uint32_t scrambled(std::string_view bytes) {
  std::uint32_t word = 0;
  for (std::size_t i = 0; i < bytes.size(); ++i) word |= std::uint32_t{static_cast<unsigned char>(bytes[i])} << (8 * i);
  return std::rotl(word * 0xCC9E2D51U, 15) * 0x1B873593U;
}

}  // namespace

std::int32_t murmurHash(std::string_view text) {
  const auto length = static_cast<std::uint32_t>(text.size());
  std::uint32_t hash = 0;
  for (; text.size() >= 4; text.remove_prefix(4))
    hash = std::rotl(hash ^ scrambled({text.data(), 4}), 13) * 5 + 0xE6546B64U;
  hash ^= scrambled(text) ^ length;
  hash = (hash ^ (hash >> 16U)) * 0x85EBCA6BU;
  hash = (hash ^ (hash >> 13U)) * 0xC2B2AE35U;
  return static_cast<std::int32_t>(hash ^ (hash >> 16U));
}

}  // namespace tw
