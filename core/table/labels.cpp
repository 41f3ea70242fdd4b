#include "table/labels.hpp"

#include <xxhash.h>

#include <cstring>
#include <utility>

namespace tw {
namespace {

template <class Word>
Word differenceAt(const char* first, const char* second, std::size_t at) {
  Word one = 0;
  Word other = 0;
  std::memcpy(&one, first + at, sizeof one);
  std::memcpy(&other, second + at, sizeof other);
  return one ^ other;
}

/// In wasm, `==` on texts compares a byte at a time.
bool sameText(std::string_view first, std::string_view second) {
  const std::size_t size = first.size();
  if (size != second.size() || size < 4) return first == second;
  const char* const one = first.data();
  const char* const other = second.data();
  if (size < 8)
    return (differenceAt<std::uint32_t>(one, other, 0) | differenceAt<std::uint32_t>(one, other, size - 4)) == 0;
  std::uint64_t difference = differenceAt<std::uint64_t>(one, other, size - 8);
  for (std::size_t at = 0; at + 8 < size; at += 8) difference |= differenceAt<std::uint64_t>(one, other, at);
  return difference == 0;
}

}  // namespace

std::uint64_t hashText(std::string_view text) { return XXH3_64bits(text.data(), text.size()); }

std::int32_t Labels::append(std::string_view text) {
  bytes_.append(text);
  offsets_.push_back(bytes_.size());
  distinct_ = false;
  return static_cast<std::int32_t>(size() - 1);
}

[[gnu::always_inline]] inline std::size_t Dictionary::slotOf(std::string_view text, std::uint32_t hash) const {
  const std::size_t mask = slots_.size() - 1;
  for (std::size_t at = hash & mask;; at = (at + 1) & mask) {
    const Slot slot = slots_[at];
    if (slot.code < 0 || (slot.hash == hash && sameText(labels_[slot.code], text))) return at;
  }
}

void Dictionary::grow() {
  const std::vector<Slot> old = std::exchange(slots_, std::vector<Slot>(slots_.size() * 4));
  const std::size_t mask = slots_.size() - 1;
  for (const Slot slot : old) {
    if (slot.code < 0) continue;
    std::size_t at = slot.hash & mask;
    while (slots_[at].code >= 0) at = (at + 1) & mask;
    slots_[at] = slot;
  }
}

[[gnu::always_inline]] inline std::int32_t Dictionary::add(std::string_view text, std::uint32_t hash) {
  if (labels_.size() * 2 >= slots_.size()) grow();
  Slot& slot = slots_[slotOf(text, hash)];
  if (slot.code < 0) slot = {.hash = hash, .code = labels_.append(text)};
  return slot.code;
}

std::int32_t Dictionary::add(std::string_view text) { return add(text, hashText(text)); }

void Dictionary::add(const Labels& labels, std::span<std::int32_t> codes) {
  // With the hashes in hand, the processor can wait for several slots at once.
  for (std::size_t index = 0; index < codes.size(); ++index)
    codes[index] = static_cast<std::int32_t>(XXH3_64bits(labels[index].data(), labels[index].size()));
  for (std::size_t index = 0; index < codes.size(); ++index) codes[index] = add(labels[index], codes[index]);
}

std::int32_t Dictionary::find(std::string_view text) const {
  return slots_[slotOf(text, static_cast<std::uint32_t>(hashText(text)))].code;
}

Labels Dictionary::finish() && {
  labels_.distinct_ = true;
  return std::move(labels_);
}

}  // namespace tw
