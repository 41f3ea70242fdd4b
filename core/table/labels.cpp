#include "table/labels.hpp"

#include <xxhash.h>

#include <utility>

namespace tw {

std::uint64_t hashText(std::string_view text) { return XXH3_64bits(text.data(), text.size()); }

std::int32_t Labels::append(std::string_view text) {
  bytes_.append(text);
  offsets_.push_back(bytes_.size());
  distinct_ = false;
  return static_cast<std::int32_t>(size() - 1);
}

std::size_t Dictionary::slotOf(std::string_view text, std::uint32_t hash) const {
  const std::size_t mask = slots_.size() - 1;
  for (std::size_t at = hash & mask;; at = (at + 1) & mask) {
    const Slot slot = slots_[at];
    if (slot.code < 0 || (slot.hash == hash && labels_[slot.code] == text)) return at;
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

std::int32_t Dictionary::add(std::string_view text) {
  if (labels_.size() * 2 >= slots_.size()) grow();
  const auto hash = static_cast<std::uint32_t>(hashText(text));
  Slot& slot = slots_[slotOf(text, hash)];
  if (slot.code < 0) slot = {.hash = hash, .code = labels_.append(text)};
  return slot.code;
}

std::int32_t Dictionary::find(std::string_view text) const {
  return slots_[slotOf(text, static_cast<std::uint32_t>(hashText(text)))].code;
}

Labels Dictionary::finish() && {
  labels_.distinct_ = true;
  return std::move(labels_);
}

}  // namespace tw
