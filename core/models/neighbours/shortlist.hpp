#pragma once

#include <cstdint>
#include <limits>
#include <span>
#include <vector>

namespace tw {

/// The nearest `k` of the points offered, the nearest first; of points equally near, the lower index first.
class Shortlist {
 public:
  struct Entry {
    double squared;
    std::uint32_t index;

    bool before(const Entry& other) const {
      return squared < other.squared || (squared == other.squared && index < other.index);
    }
  };

  /// `k` is at least 1.
  explicit Shortlist(std::size_t k) : entries_(k) {}

  void clear() { size_ = 0; }
  std::span<const Entry> entries() const { return {entries_.data(), size_}; }

  /// The squared distance past which no point can get in.
  double reach() const {
    return size_ < entries_.size() ? std::numeric_limits<double>::infinity() : entries_.back().squared;
  }

  /// Offers those of `indices` that are `eligible`. They ascend, and are equally far.
  template <class Eligible>
  void offer(double squared, std::span<const std::uint32_t> indices, const Eligible& eligible) {
    for (const std::uint32_t index : indices) {
      const Entry entry{squared, index};
      if (size_ == entries_.size() && !entry.before(entries_.back())) return;
      if (eligible(index)) insert(entry);
    }
  }

 private:
  void insert(Entry entry) {
    if (size_ < entries_.size()) ++size_;
    std::size_t at = size_ - 1;
    Entry* const list = entries_.data();
    for (; at > 0 && entry.squared < list[at - 1].squared; --at) list[at] = list[at - 1];
    for (; at > 0 && entry.before(list[at - 1]); --at) list[at] = list[at - 1];
    list[at] = entry;
  }

  std::vector<Entry> entries_;
  std::size_t size_ = 0;
};

}  // namespace tw
