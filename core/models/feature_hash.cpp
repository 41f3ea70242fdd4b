#include "models/feature_hash.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>

#include "base/limits.hpp"
#include "base/parallel.hpp"
#include "models/lower_words.hpp"

namespace tw {
namespace {

/// Up to four bytes, the first lowest, with their bits mixed.
std::uint32_t scrambled(std::string_view bytes) {
  std::uint32_t word = 0;
  for (std::size_t i = 0; i < bytes.size(); ++i) word |= std::uint32_t{static_cast<unsigned char>(bytes[i])} << (8 * i);
  return std::rotl(word * 0xCC9E2D51U, 15) * 0x1B873593U;
}

/// Austin Appleby's MurmurHash3, in its 32-bit form with the seed 0.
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

/// `Count` is wide enough for the sums.
template <class Count>
std::vector<Column> sumIntoBuckets(const std::vector<std::string_view>& texts, std::span<const Row> gaps,
                                   std::uint32_t buckets, bool words) {
  constexpr std::size_t textsPerPiece = 4096;
  limits::requireMemory(1.0 * sizeof(Count) * buckets * texts.size(), "the buckets",
                        "Use fewer of them, or fewer rows.");
  std::vector sums(buckets, std::vector<Count>(texts.size()));
  const auto add = [&](std::size_t row, std::string_view text) {
    const std::int64_t hash = murmurHash(text);
    sums[static_cast<std::uint32_t>(std::abs(hash)) % buckets][row] += hash < 0 ? -1 : 1;
  };
  if (words) {
    const LowerWords lower(texts);
    parallelFor(texts.size(), textsPerPiece,
                [&](std::size_t begin, std::size_t end) { lower.forEach(begin, end, add); });
  } else {
    for (std::size_t row = 0; row < texts.size(); ++row) add(row, texts[row]);
  }
  std::vector<Column> hashed;
  for (std::vector<Count>& bucket : sums) {
    for (const Row row : gaps) bucket[row] = missingInteger<Count>;
    hashed.push_back(Column::ofNumbers(Packed(std::move(bucket))));
  }
  return hashed;
}

}  // namespace

std::vector<Column> hashIntoBuckets(const Column& texts, std::uint32_t buckets, bool words) {
  std::vector<std::string_view> cells(texts.size());
  std::ranges::transform(texts.codes(), cells.begin(),
                         [&](std::int32_t code) { return code < 0 ? "" : texts.labels()[code]; });
  // A word and what parts it from the next take three bytes or more.
  const auto mayPassAByte = [](std::string_view text) {
    return text.size() > 3U * std::numeric_limits<std::int8_t>::max();
  };
  const bool large = words && std::ranges::any_of(cells, mayPassAByte);
  return (large ? sumIntoBuckets<std::int32_t> : sumIntoBuckets<std::int8_t>)(cells, texts.missingRows(), buckets,
                                                                              words);
}

}  // namespace tw
