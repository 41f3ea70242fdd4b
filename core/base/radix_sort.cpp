#include "base/radix_sort.hpp"

#include <algorithm>
#include <numeric>
#include <vector>

namespace tw {
namespace {

constexpr std::size_t fewItems = 24;
constexpr int mostBits = 12;

template <class Item, class Key>
void insertionSort(std::span<Item> items, const Key& key) {
  for (std::size_t i = 1; i < items.size(); ++i) {
    const Item item = items[i];
    std::size_t at = i;
    for (; at > 0 && key(item) < key(items[at - 1]); --at) items[at] = items[at - 1];
    items[at] = item;
  }
}

/// A stable radix sort from the top bit of the range that the keys span. `spare` is as long as `items`.
template <class Item, class Key>
void radixSort(std::span<Item> items, std::span<Item> spare, const Key& key) {
  if (items.size() <= fewItems) return insertionSort(items, key);
  auto least = key(items.front());
  auto most = least;
  for (const Item& item : items) {
    least = std::min(least, key(item));
    most = std::max(most, key(item));
  }
  if (least == most) return;
  const int bits = std::min(mostBits, static_cast<int>(std::bit_width(items.size())) + 1);
  const int shift = std::max(0, static_cast<int>(std::bit_width(most - least)) - bits);
  const auto bucketOf = [&](const Item& item) { return static_cast<std::size_t>((key(item) - least) >> shift); };
  std::vector<std::uint32_t> starts(static_cast<std::size_t>((most - least) >> shift) + 3);
  for (const Item& item : items) ++starts[bucketOf(item) + 2];
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  for (const Item& item : items) spare[starts[bucketOf(item) + 1]++] = item;
  std::ranges::copy(spare, items.begin());
  if (shift == 0) return;
  for (std::size_t bucket = 0; bucket + 2 < starts.size(); ++bucket) {
    const std::size_t size = starts[bucket + 1] - starts[bucket];
    if (size > fewItems) radixSort(items.subspan(starts[bucket], size), spare.first(size), key);
  }
  insertionSort(items, key);  // One pass settles all of the small buckets.
}

template <class Item, class Key>
void sortBy(std::span<Item> items, const Key& key) {
  if (std::ranges::is_sorted(items, {}, key)) return;
  std::vector<Item> spare(items.size());
  radixSort(items, std::span(spare), key);
}

}  // namespace

void sortNumbers(std::span<double> values) {
  sortBy(values, [](double value) { return sortKey(value); });
}

void sortNumbers(std::span<std::int32_t> values) {
  sortBy(values, [](std::int32_t value) { return static_cast<std::uint32_t>(value) ^ 1U << 31U; });
}

void sortByKey(std::span<Keyed> items) {
  sortBy(items, [](const Keyed& item) { return item.key; });
}

}  // namespace tw
